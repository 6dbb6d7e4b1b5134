# shellcheck shell=sh
# Lists what a source does that may fail on a judge, or explain a failure, in these files of $WORK:
#   habits              lines of `HABIT LINE`, and a `name FILE` for each file in files/
#   files/              a folder to run in, with the files that it opens

# Reads the source from the preprocessor, if there is one, which drops what a judge would.
list_habits() {
    LC_ALL=C awk -v file="\"$SOL_FILE\"" 'BEGIN {
            while ((getline text < (ENVIRON["WORK"] "/" ENVIRON["SOL_FILE"])) > 0)
                is_quoted[++line] = text ~ /include[ \t]*"/ && text !~ /bits\/stdc/
            print ""
            ours = line = 1
        }
        ours && is_quoted[line] && /^# 1 "[^<].*" 1$/ { print "header", line }
        /^# [0-9]+ "/ { line = $2; ours = $3 == file; next }
        ours && !/^[ \t]*(# |\/\/)/ {
            if (/getchar|getc *\(|cin\.get *\(|scanf *\( *"%c/) print "characters", line
            if (/^[^#]*(\.(pop|remove) *\( *0 *\)|\.erase *\([^(),]*\.begin *\(\) *\))/) print "front", line
            gsub(/\047/, "\"")
            for (rest = $0; match(rest, /(open|stream|File)[A-Za-z0-9_ ]*\( *r?"[^"]+"/);) {
                split(substr(rest, RSTART, RLENGTH), part, "\"")
                rest = substr(rest, RSTART + RLENGTH)
                gsub(/\\\\/, "\\", part[2])
                if (part[2] ~ /^\/dev\// || rest ~ /^[^;]*stderr/) continue
                print "file", line
                if (part[2] ~ /^\/|(^|\/)\.\.(\/|$)/) print "distant", line
                else print "path", part[2]
            }
            gsub(/"([^"\\]|\\.)*"/, "")
            if (file ~ /\.c/ && /(^|[^A-Za-z0-9_.>])system *\(/) print "system", line
            if (/^ *# *pragma +GCC +optimize|__attribute__.*optimize/) print "pragma", line
        }
        { line++ }' | lay_out_files >"$WORK/habits"
}

# Of the paths among the habits, keeps as names those that can be files.
lay_out_files() {
    while read -r habit value; do
        if [ "$habit" != path ]; then
            printf '%s %s\n' "$habit" "$value"
            continue
        fi
        file=$WORK/files/$value
        mkdir -p "${file%/*}" && touch "$file" && [ -f "$file" ] && printf 'name %s\n' "$value"
    done 2>/dev/null
}

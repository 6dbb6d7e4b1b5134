# shellcheck shell=sh
# Lists what a source does that may fail on a judge, or explain a failure, in these files of $WORK:
#   habits              lines of `HABIT LINE`, and a `name FILE` for each file in files/
#   files/              a folder to run in, with the files that it opens

# list_habits FILE: the source, from the preprocessor if there is one, which drops what a judge
# would. A habit is sought in a line's code, and a string is then read at that place of its text.
list_habits() {
    code_in "$1" | TEXT=$1 LC_ALL=C awk -v file="\"$SOL_FILE\"" 'BEGIN {
            while ((getline code < (ENVIRON["WORK"] "/code")) > 0)
                is_quoted[++line] = code ~ /include[ \t]*"/
            print ""
            ours = line = 1
        }
        { code = $0; getline < ENVIRON["TEXT"] }
        ours && is_quoted[line] && /^# 1 "[^<].*" 1$/ && !/bits\/stdc/ { print "header", line }
        code ~ /^# [0-9]+ "/ { line = $2; ours = $3 == file; next }
        ours {
            if (code ~ /getchar|getc *\(|cin\.get *\(/ || (code ~ /scanf/ && /scanf *\( *"%c/)) print "characters", line
            if (code ~ /\.(pop|remove) *\( *0 *\)|\.erase *\([^(),]*\.begin *\(\) *\)/) print "front", line
            if (file ~ /\.c/ && code ~ /(^|[^A-Za-z0-9_.>])system *\(/) print "system", line
            if (code ~ /^ *# *pragma +GCC +optimize|__attribute__.*optimize/) print "pragma", line
            gsub(/\047/, "\"", code)
            for (text = $0; match(code, /(open|stream|File)[A-Za-z0-9_ ]*\( *r?"[^"]+"/);) {
                split(substr(code, RSTART, RLENGTH), part, "\"")
                after = RSTART + RLENGTH
                path = substr(text, after - 1 - length(part[2]), length(part[2]))
                code = substr(code, after)
                text = substr(text, after)
                gsub(/\\\\/, "\\", path)
                if (path ~ /^\/dev\// || code ~ /^[^;]*stderr/) continue
                print "file", line
                if (path ~ /^\/|(^|\/)\.\.(\/|$)/) print "distant", line
                else print "path", path
            }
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

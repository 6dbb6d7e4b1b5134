# shellcheck shell=sh
# Lists what a source does that may fail on a judge, or explain a failure, in these files of $WORK:
#   habits              lines of `HABIT LINE` or `inline FUNCTION`, and a `name FILE` for each in files/
#   files/              a folder to run in, with the files that it opens

# A first look, which spares C++ and the usual `static inline` a run of the preprocessor.
may_have_plain_inline() {
    [ "$SOL_FILE" = Main.c ] &&
        LC_ALL=C sed -E 's/(static|extern) +inline|inline +static//g' "$WORK/code" |
        LC_ALL=C grep -Ewq '(__)?inline(__)?'
}

# list_habits FILE: the source, from the preprocessor if there is one, which drops what a judge
# would. A habit is sought in a line's code, and a string is then read at that place of its text.
# Of a #define only the names count: its body is seen where it is used.
list_habits() {
    seeks_inline=$(may_have_plain_inline && echo 1)
    code_in "$1" | TEXT=$1 LC_ALL=C awk -v file="\"$SOL_FILE\"" -v seeks_inline="$seeks_inline" '
        # GCC writes one with \U. Clang leaves it as it is, and also the odd blanks that it takes.
        function has_wide_name(code) {
            gsub(/\302[\205\240]|\341\232\200|\341\240\216|\342\200[\200-\212\250\251\257]|\342\201\237|\343\200\200/, " ", code)
            if (match(code, /^#(define|undef) [^ ]*/)) code = substr(code, 2, RLENGTH)
            return code !~ /^ *#/ && (code ~ /\\U000/ || (!had_raw_string && code ~ /[\200-\377]/))
        }
        # One declaration that is not just `inline`, even in a header, makes a function safe to call.
        function read_declarations(code,    words, count, i) {
            gsub(/[;{}(]/, " & ", code)
            count = split(code, words, /[^A-Za-z0-9_\200-\377;{}(]+/)
            for (i = 1; i <= count; i++) {
                depth += (words[i] == "{") - (words[i] == "}")
                if (words[i] ~ /^[;{}]$/) is_inline = has_storage_class = 0
                if (words[i] ~ /^(static|extern)$/) has_storage_class = 1
                if (words[i] ~ /^(__)?inline(__)?$/ && ours) is_inline = 1
                if (words[i] == "(" && depth == 0) {
                    if (!is_inline || has_storage_class) is_safe[name] = 1
                    else inlines[name] = 1
                }
                if (words[i] != "") name = words[i]
            }
        }
        BEGIN {
            while ((getline code < (ENVIRON["WORK"] "/code")) > 0) {
                is_quoted[++line] = code ~ /include[ \t]*"/
                if (file ~ /\.c/ && code ~ /[\200-\377]/) seeks_names = 1
            }
            print ""
            ours = line = 1
        }
        { code = $0; getline < ENVIRON["TEXT"] }
        ours && is_quoted[line] && /^# 1 "[^<].*" 1$/ && !/bits\/stdc/ { print "header", line }
        code ~ /^# [0-9]+ "/ { line = $2; ours = $3 == file; next }
        ours && seeks_names && has_wide_name(code) { print "wide_name", line }
        seeks_inline && code !~ /^ *#/ { read_declarations(code) }
        # A raw string may be taken for code, and Clang 14 miscounts the lines after one.
        ours && code ~ /R"/ { had_raw_string = 1 }
        ours && code !~ /^#(define|undef) / {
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
        { line++ }
        END {
            for (name in inlines)
                if (!(name in is_safe)) print "inline", name
        }' | lay_out_files >"$WORK/habits"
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

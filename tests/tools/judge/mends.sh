# shellcheck shell=sh
# Finds common slips in the code, and the edits that put them right, for causes/mending.c to try.
# The file slips/SLIP of $WORK has a row `LINE LOOK TEXT` for each line that its edit changes. Before
# any run, a line is `sure` to be told of, or probably `meant`, or `plain`: then runs must tell.
# Its look decides that, but for `inline`, which is sure if the build leaves a call to the linker.

NAME='[A-Za-z_][A-Za-z0-9_]*' INDEX='\[([^][]|\[[^][]*\])*\]'

sed_code() { LC_ALL=C sed -En "$1" "$WORK/code"; }
lines_at() { [ -z "$1" ] || sed_code "$1=" | tr '\n' ' '; }

# mend SLIP SED_SCRIPT [SURE_ADDRESS [MEANT_ADDRESS]]: the script sees only code. It must keep the
# bytes that stand for comments and strings, which then get their text back.
mend() {
    [ -n "$2" ] || return 0
    mkdir -p "$WORK/slips"
    sed_code "$2
        p" | LC_ALL=C awk -v sure=" $(lines_at "${3:-}")" -v meant=" $(lines_at "${4:-}")" '{
            getline code < (ENVIRON["WORK"] "/code")
            getline text < (ENVIRON["WORK"] "/" ENVIRON["SOL_FILE"])
            if ($0 == code) next
            printf "%d %s ", NR, index(sure, " " NR " ") ? "sure" : index(meant, " " NR " ") ? "meant" : "plain"
            for (at = 0; (edited = index($0, "\013")) > 0; $0 = substr($0, edited + 1)) {
                at += index(substr(code, at + 1), "\013")
                printf "%s%s", substr($0, 1, edited - 1), substr(text, at, 1)
            }
            print
        }' >"$WORK/slips/$1"
}

# build_mended FOLDER SLIP LINES: the judge calls this, since only a solution that fails needs it.
build_mended() {
    mkdir -p "$WORK/$1"
    LC_ALL=C awk -v lines=" $3 " 'FILENAME == ARGV[1] {
            line = $1
            sub(/^[0-9]+ [a-z]+ /, "")
            if (index(lines, " " line " ")) edited[line] = $0
            next
        }
        { print (FNR in edited ? edited[FNR] : $0) }' "$WORK/slips/$2" "$WORK/$SOL_FILE" >"$WORK/$1/$SOL_FILE"
    case $SOL_KIND in
    compiled) compile "$1/$SOL_FILE" -O2 -w -o "$1/solution" -lm ;;
    java) compile_java "$1" "$1/$SOL_FILE" ;;
    esac
}

# ---- C and C++

# where_warned WARNING SED_COMMAND: a script that runs it on the line of each such warning.
where_warned() {
    for line in $(lines_with "$1" <"$WORK/compiler"); do printf '%s%s\n' "$line" "$2"; done
}

# Few mean to assign a constant there, or in an `if` to a cell, or all that `&&` joins. To assign
# what a call returns, or anything else in a `while`, is an idiom.
mend_assignments() {
    within='[^=;()]|[=!<>]=|\([^()]*\)' # a part of a condition, and not the ) that ends it
    left=" *\\(($within)*([^-+*=!<>()]|\\([^()]*\\))"
    constant="(-?[0-9]+|'[^']*'|[A-Z][A-Z0-9_]*|true|false) *[)&|]"
    mend assigns "$(where_warned 'assignment (used as truth value|as a condition)' \
        "s/((if|while)$left)=([^=])/\\1==\\5/")" \
        "/(if|while)$left= *$constant|if *\\(($within)*\\] *=[^=()]*\\)|if$left=[^=()]*(&&|[|][|])/" \
        "/while$left=[^=]|if$left=[^=()]*\\(/"
}

# uses NAMES: any of these, which a | parts.
uses() { [ -n "$(lines_at "/(^|[^A-Za-z0-9_])($1)([^A-Za-z0-9_]|\$)/")" ]; }

mend_sync() {
    if { uses cin && uses 'scanf|getchar|gets|fgets'; } || { uses cout && uses 'printf|putchar|puts'; }; then
        mend unsynced 's/(sync_with_stdio *\( *)(false|0|NULL)/\1true/'
    fi
}

# Whether the judged build leaves a plain `inline` function to the linker. macOS puts _ before a name.
leaves_inline_to_linker() {
    compile "$SOL_FILE" -O2 -fno-lto -c -o unlinked && in_work nm -Pu unlinked |
        LC_ALL=C sed 's/ .*//; s/^/inline /p; s/ _/ /' | LC_ALL=C grep -Fqx -f "$WORK/habits"
} >/dev/null 2>&1

# Only if habits.sh has found one that may do harm. An @ marks each `inline`, and is taken off again
# beside `static` or `extern`, and in a directive but for the body of a #define.
mend_inline() {
    grep -q '^inline ' "$WORK/habits" || return 0
    edge='[^A-Za-z0-9_]' word='(inline|__inline|__inline__)'
    mend inline "s/(^|$edge)$word($edge|\$)/\\1@\\2\\3/g
        s/((^|$edge)(static|extern)${edge}[^;{}@]*)@/\\1/g
        s/@([^;{}(]*$edge(static|extern)($edge|\$))/\\1/g
        /^[[:blank:]]*#/{
            /define[[:blank:]]+$NAME/!s/@//g
        }
        s/@$word//g" "$(leaves_inline_to_linker && echo /inline/)"
}

mend_c() {
    mend_assignments
    mend_sync
    mend address "$(where_warned "\\*'.* but .*(has type|aka) '[a-z ]*'" \
        's/(scanf *\("[^"]*"( *, *&[^,;]*)* *, *)([A-Za-z_])/\1\&\3/')" '/printf/!' # which is warned of alike
    mend void_main "$(where_warned "type of 'main' is not 'int'" 's/void([[:space:]]+main)/int\1/')" /./
}

# ---- Python

# Prints |NAME for each list whose cells are written, and which is set only once, with its rows.
written_lists() {
    sed_code "s/$INDEX/@/g; s/@@ *[-+|]=/@@=/g; s/ *=([^=])/= \\1/g; p" |
        LC_ALL=C tr -cs 'A-Za-z0-9_@=' '\n' | awk -F '[@=]' '/^[^@=]+@@=$/ { written[$1] = 1 }
            /^[^@=]+@?=$/ { set[$1]++ }
            END { for (list in written) if (set[list] == 1) printf "|%s", list }'
}

# Shared rows do no harm if they are never written, or are replaced. A count of 0 or 1 shares none.
mend_python() {
    row='\[[^][]*\][^][,]*' count='[A-Za-z0-9_.]*\([^()]*\)|[A-Za-z_2-9]|[A-Za-z0-9_.]{2,}'
    lists=$(written_lists)
    mend rows "s/\\[ *($row)\\] *\\* *($count)/[\\1 for _ in range(\\2)]/g" \
        "${lists:+/^[[:blank:]]*(${lists#?}) *= *\\[ *\\[/}"
}

# ---- Java

# `a == b` becomes `a.compareTo(b) == 0`, where b is a literal or a String, or a is a literal.
mend_comparisons() {
    index='(\[[^][]*\])*' literal='"[^"]*"' end='([[:space:]]*([)&|;?]|$))'
    strings=$(sed_code "s/.*String[][]* +($NAME)[][]* *[=;,):].*/|\\1/p" | tr -d '\n')
    mend equals "s/ *([=!]=) *(($literal$strings)$index)$end/.compareTo(\\2) \\1 0\\5/g
        s/($literal) *([=!]=) *($NAME$index)$end/\\1.compareTo(\\3) \\2 0\\5/g" \
        '/\.(substring|next|nextLine|readLine|valueOf)\([^()]*\) *[=!]=/'
}

# Each `nextLine` from a `nextInt` on, until one skips the rest of its line: nothing uses its text.
mend_next_line() {
    LC_ALL=C tr -cs 'A-Za-z0-9_' '\n' <"$WORK/code" | LC_ALL=C sort | uniq -u >"$WORK/used_once"
    unused=$(sed_code "s/.*String +($NAME) *= *$NAME\\.nextLine.*/\\1/p" | grep -Fx -f "$WORK/used_once" |
        sed 's/.*/| & *=/' | tr -d '\n')
    skip="(^|[;{)]$unused)[[:space:]]*$NAME\\.nextLine\\(\\) *;"
    mend next_line "/nextInt|$skip/h
        x
        /nextInt/{
            /$skip/!{
                x
                s/([=(] *$NAME\\.next)Line/\\1/g
                x
            }
        }
        x"
}

mend_java() {
    mend_next_line
    mend_comparisons
}

# shellcheck shell=sh
# Puts common slips right, each in a copy of the source, for causes/mending.c to try.

# mend SLIP SED_SCRIPT [BUILDER]: leaves a copy in mended/SLIP/, if the script changes the source and
# the builder, which is given that folder, then succeeds.
mend() {
    mkdir -p "$WORK/mended/$1"
    LC_ALL=C sed -E "$2" "$WORK/$SOL_FILE" >"$WORK/mended/$1/$SOL_FILE"
    { ! cmp -s "$WORK/$SOL_FILE" "$WORK/mended/$1/$SOL_FILE" && "${3:-true}" "mended/$1"; } >/dev/null 2>&1 ||
        rm -rf "$WORK/mended/$1"
}

# ---- C and C++

compile_mended() { compile "$1/$SOL_FILE" -O2 -w -o "$1/solution" -lm; }

# mend_warned SLIP WARNING SED_COMMAND: on its line, once for each such warning of the compiler.
mend_warned() {
    lines=$(lines_with "$2" <"$WORK/compiler")
    [ -z "$lines" ] || mend "$1" "$(for line in $lines; do printf '%s%s\n' "$line" "$3"; done)" compile_mended
}

mend_c() {
    within='[^=;()]|[=!<>]=|\([^()]*\)' # a part of a condition, and not the ) that ends it
    mend_warned assigns 'assignment (used as truth value|as a condition)' \
        "s/((if|while) *\\(($within)*([^-+*=!<>()]|\\([^()]*\\)))=([^=])/\\1==\\5/"
    mend_warned address "\\*'.* but .*(has type|aka) '[a-z ]*'" \
        's/(scanf *\("[^"]*"( *, *&[^,;]*)* *, *)([A-Za-z_])/\1\&\3/'
}

# ---- Python

mend_python() {
    row='\[[^][]*\][^][,]*' count='[A-Za-z0-9_]*\([^()]*\)|[A-Za-z0-9_]+'
    mend rows "/^ *#/!s/\\[ *($row)\\] *\\* *($count)/[\\1 for _ in range(\\2)]/g"
}

# ---- Java

compile_mended_java() { compile_java "$1" "$1/$SOL_FILE"; }

# mend_java_code SLIP SED_SCRIPT: but for comments, which would be named among the lines to change.
mend_java_code() {
    mend "$1" "/^[[:blank:]]*(\\/\\/|\\/?\\*)/b
        $2" compile_mended_java
}

# `a == b` becomes `a.compareTo(b) == 0`, where b is a literal or a String, or a is a literal.
mend_comparisons() {
    name='[A-Za-z_][A-Za-z0-9_]*' index='(\[[^][]*\])*' literal='"[^"]*"' end='( *[)&|;?])'
    strings=$(LC_ALL=C sed -En "s/.*String[][]* +($name)[][]* *[=;,)].*/|\\1/p" "$WORK/$SOL_FILE" | tr -d '\n')
    mend_java_code equals "s/ *([=!]=) *(($literal$strings)$index)$end/.compareTo(\\2) \\1 0\\5/g
        s/($literal) *([=!]=) *($name$index)$end/\\1.compareTo(\\3) \\2 0\\5/g"
}

mend_java() {
    # shellcheck disable=SC2016 # sed's $
    mend_java_code next_line '/nextInt/,$s/([=(] *[A-Za-z0-9_]+\.next)Line/\1/g'
    mend_comparisons
}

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

# Only on lines that the compiler has warned of.
mend_c() {
    line=$(lines_with 'assignment (used as truth value|as a condition)' <"$WORK/compiler" | head -n 1)
    [ -z "$line" ] ||
        mend assigns "${line}s/((if|while) *\\(([^=;]|[=!<>]=)*[^-+*=!<>])=([^=])/\\1==\\4/" compile_mended
    lines=$(lines_with "\\*',? but .* has type '[a-z ]*'" <"$WORK/compiler")
    bare='s/(scanf *\("[^"]*"( *, *&[^,;]*)* *, *)([A-Za-z_])/\1\&\3/'
    # A line is listed once for each value that lacks its &.
    [ -z "$lines" ] || mend address "$(for line in $lines; do printf '%s%s\n' "$line" "$bare"; done)" compile_mended
}

# ---- Python

mend_python() {
    row='\[[^][]*\][^][,]*' count='[A-Za-z0-9_]*\([^()]*\)|[A-Za-z0-9_]+'
    mend rows "/^ *#/!s/\\[ *($row)\\] *\\* *($count)/[\\1 for _ in range(\\2)]/g"
}

# ---- Java

compile_mended_java() { compile_java "$1" "$1/$SOL_FILE"; }

# `a == b` becomes `a.compareTo(b) == 0`, where b is a literal or a String, or a is a literal.
mend_comparisons() {
    name='[A-Za-z_][A-Za-z0-9_]*' index='(\[[^][]*\])*' literal='"[^"]*"' end='( *[)&|;?])'
    strings=$(LC_ALL=C sed -En "s/.*String[][]* +($name)[][]* *[=;,)].*/|\\1/p" "$WORK/$SOL_FILE" | tr -d '\n')
    mend equals "s/ *([=!]=) *(($literal$strings)$index)$end/.compareTo(\\2) \\1 0\\5/g
        s/($literal) *([=!]=) *($name$index)$end/\\1.compareTo(\\3) \\2 0\\5/g" compile_mended_java
}

mend_java() {
    # shellcheck disable=SC2016 # sed's $
    mend next_line '/nextInt/,$s/([=(] *[A-Za-z0-9_]+\.next)Line/\1/g' compile_mended_java
    mend_comparisons
}

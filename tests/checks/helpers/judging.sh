# shellcheck shell=sh
# For the checks of make judge, make stress and make data. Every variable starts at its default.
export RESULTS="$TMP" PROBLEM=lianliankan SOL='' CASE='' STD='' TIME_LIMIT='' MEMORY_LIMIT='' SEED='' ROUNDS=''
export LC_ALL=C
TASK=judge THROUGH=''
mkdir "$TMP/my folder"

# says PATTERN...: each matches a line of the last run, or with a leading ! none.
says() {
    for pattern; do
        case $pattern in
        !*) lacks "${pattern#!}" "$TMP/stdout" || return ;;
        *) stream_has stdout "$pattern" || return ;;
        esac
    done
}

# has_lines COUNT PATTERN: just so many lines of the last run match.
has_lines() { [ "$(grep -c "$2" "$TMP/stdout")" -eq "$1" ] || ! cat "$TMP/stdout"; }

# judges STATUS PATTERN...: runs $TASK on $PROBLEM and $SOL.
judges() {
    # shellcheck disable=SC2086 # a command, or nothing
    run $THROUGH sh tests/tools/judge/start.sh "$TASK"
    cat "$TMP/stderr" >>"$TMP/stdout"
    status_is "$1" || { tail "$TMP/stdout" && return 1; }
    shift
    says "$@"
}

in_chinese() (THROUGH='env LC_ALL= LC_MESSAGES=zh_CN' && judges "$@")

# write_solution NAME: from standard input.
write_solution() {
    SOL="$TMP/my folder/$1"
    cat >"$SOL"
}

# write_with LINE...: a program that starts with those lines. It prints nothing, and so gets WA.
write_with() { printf '%s\n' "$@" 'int main(void) { return 0; }' >"$SOL"; }

# write_changed NAME SED_ARGUMENT...: the problem's reference, changed.
write_changed() {
    SOL="$TMP/my folder/$1"
    shift
    sed "$@" "tests/reference/$PROBLEM.c" >"$SOL"
}

# write_spare NAME DECLARATION [CODE]: the reference, with an array `spare` that it hardly touches.
write_spare() {
    case $1 in *.cpp) header=bits/stdc++.h ;; *) header=stdlib.h ;; esac
    write_changed "$1" -e "1i\\
#include <$header>" \
        -e "s/^int main(void) {/& $2; { const void *volatile kept = spare; (void)kept; } ${3:-}/"
}

# write_from NAME SED_ARGUMENT...: the right solution in that language, changed. @ is a line end.
write_from() {
    SOL=$TMP/$1
    case $1 in
    *.c | *.cpp) right=tests/reference/$PROBLEM.c ;;
    *) right=tests/checks/right/$PROBLEM.${1##*.} ;;
    esac
    shift
    sed "$@" "$right" | tr @ '\n' >"$SOL"
}

# write_script NAME CODE: in the code, $reference is the problem's reference and $here a folder.
write_script() {
    SOL="$TMP/my folder/$1"
    printf "#!/bin/sh\nreference='%s' here='%s'\n%s\n" "$(cd "$BUILD/reference" && pwd)/$PROBLEM" \
        "$(cd "$TMP" && pwd)" "$2" >"$SOL"
    chmod +x "$SOL"
}

# misbehaves CODE: a script that runs the code on its first case only, which keeps a check short.
misbehaves() {
    rm -f "$TMP/once"
    write_script once "[ -f \"\$here/once\" ] && exec \"\$reference\"; : >\"\$here/once\"; $1"
}

# write_wrong tests/checks/wrong/PROBLEM/NAME.sed: applies it to the reference.
write_wrong() {
    PROBLEM=$(basename "${1%/*}")
    write_changed "$(basename "$1" .sed).c" -f "$1"
}

# cause_of tests/checks/wrong/PROBLEM/NAME.sed: a pattern for the line that it must be told.
cause_of() { printf '^Cause: .*%s' "$(sed -n 's/^# Cause: //p' "$1" | grep . || echo 'no pattern')"; }

# line_of TEXT: the number of the first line of $SOL that holds it. `at` puts the name before that.
line_of() { grep -Fn -- "$1" "$SOL" | sed 's/:.*//; q'; }
at() { printf '%s:%s' "${SOL##*/}" "$(line_of "$1")"; }

# is_told PATTERN [MORE...]: the solution fails, and the first pattern is for its first cause. The
# last cause ends with a question, or is about a line of the source.
is_told() {
    cause=$1
    shift
    judges 1 "$@" && grep -E '^(Cause|Warning)' "$TMP/stdout" &&
        grep '^Cause: ' "$TMP/stdout" | head -n 1 | grep -Eq -- "$cause" &&
        grep '^Cause: ' "$TMP/stdout" | tail -n 1 | grep -Eq '[?]$|^Cause: [^ ]+:[0-9]+: '
}

# has_sanitizers WHAT: reports a skip unless the judge, which does not wait for them, finds them.
has_sanitizers() {
    [ -f "$TMP/sanitizers" ] || SOL=tests/reference/lianliankan.c PROBLEM=lianliankan CASE='' ROUNDS=1 \
        sh tests/tools/judge/start.sh stress >"$TMP/sanitizers" 2>&1
    ! grep -q '^Skipped' "$TMP/sanitizers" || ! skip "$1: the compiler has no working sanitizers"
}

# can_size_arrays WHAT: reports a skip where `size` is missing, or is Apple's.
can_size_arrays() {
    size "$BUILD/reference/$PROBLEM" 2>/dev/null | grep -qw bss || ! skip "$1: no size here gives bss"
}

# can_trace WHAT: reports a skip but on Linux, and there under a debugger or a strict Yama.
can_trace() {
    { grep -qsx 'TracerPid:.0' /proc/self/status && ! grep -qs '[23]' /proc/sys/kernel/yama/ptrace_scope; } ||
        ! skip "$1: a program cannot be traced here"
}

# with_stand_in TOOL CODE COMMAND...: a script with that code stands in for the tool.
with_stand_in() (
    mkdir -p "$TMP/bin" && printf '#!/bin/sh\n%s\n' "$2" >"$TMP/bin/$1" && chmod +x "$TMP/bin/$1"
    shift 2
    PATH=$(cd "$TMP/bin" && pwd):$PATH "$@"
)

# rebuild_judge PART FUNCTION STAND_IN HELPER: BUILD becomes a folder with a judge of $PROBLEM in
# which that part calls the helper's stand-in for a function of the library.
# shellcheck disable=SC2086 # CC may hold flags; a list of files
rebuild_judge() {
    objects=$(find "$SCRATCH" -name '*.o' ! -name "$1.o" ! -path "$SCRATCH/*/*")
    usual=$(cd "$BUILD" && pwd)
    export BUILD="$TMP/$4"
    mkdir -p "$BUILD/statement" && ln -s "$usual/generate" "$usual/reference" "$usual/decode" "$usual/online_judge" "$BUILD"
    $REAL_CC -std=c11 "-D$2=$3" -c "tests/tools/judge/$1.c" -o "$BUILD/$1.o" &&
        $REAL_CC -std=c11 "tests/tools/statement/$PROBLEM.c" "tests/checks/helpers/$4.c" \
            "$BUILD/$1.o" $objects -o "$BUILD/statement/$PROBLEM"
}

# write_compiler CODE: CC becomes a script that runs the code, and then the real compiler.
write_compiler() {
    printf "#!/bin/sh\nhere='%s'\n%s\nexec %s \"\$@\"\n" "$(cd "$TMP" && pwd)" "$1" "$REAL_CC" >"$TMP/cc"
    chmod +x "$TMP/cc"
    export CC="$TMP/cc"
}
REAL_CC=${CC:-cc}

# is_not_preprocessed COMMAND...: it passes, and the compiler of $SOL is not run on it with -E.
is_not_preprocessed() (
    case $SOL in
    *.cpp) variable=CXX real=${CXX:-c++} ;;
    *) variable=CC real=$REAL_CC ;;
    esac
    # shellcheck disable=SC2016 # a script in quotes
    write_compiler 'case $* in *-E*Main.c*) : >"$here/preprocessed" ;; esac; exec '"$real"' "$@"'
    export "$variable=$TMP/cc"
    rm -f "$TMP/preprocessed"
    "$@" && [ ! -f "$TMP/preprocessed" ]
)

# can_set_locals WHAT: reports a skip unless the compiler can choose how local variables start.
can_set_locals() {
    COMPILER=$REAL_CC sh -c '. tests/tools/judge/languages.sh && flags_for_locals zero' >/dev/null && return
    skip "$1: the compiler cannot make variables start at 0"
    return 1
}

# at_terminal COMMAND...: `script` takes its command in two ways, and may lose its status.
at_terminal() {
    echo "$*; echo \$? >'$TMP/status'" >"$TMP/command"
    if script -q -c true /dev/null >/dev/null 2>&1; then
        script -q -c "sh $TMP/command" /dev/null
    else
        script -q /dev/null sh "$TMP/command"
    fi | tr -d '\r'
    return "$(cat "$TMP/status")"
}

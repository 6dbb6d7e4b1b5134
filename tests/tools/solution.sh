# shellcheck shell=sh
# For judge.sh and stress.sh: checks PROBLEM, SOL and TIME_LIMIT, builds the solution, and exports
# what verdict.c, shrink.c and limited.sh read: WORK, SOLUTION, REFERENCE, TIME_LIMIT, MEMORY_KB.
. tests/tools/common.sh

PROBLEM=${PROBLEM:-}
SOL=${SOL:-}
TIME_LIMIT=${TIME_LIMIT:-}
RESULTS=${RESULTS:-$BUILD} # failing inputs are saved below this

case $PROBLEM in
lianliankan | word_square | monster_light) ;;
*) die "Set PROBLEM to one of: $PROBLEMS" ;;
esac
awk 'BEGIN { t = ARGV[1]; exit !(t == "" || (t ~ /^[0-9]*\.?[0-9]+$/ && t > 0 && t < 1e6)) }' \
    "$TIME_LIMIT" || die "TIME_LIMIT must be a number of seconds above 0, not '$TIME_LIMIT'."

absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    \~/*) printf '%s\n' "$HOME/${1#*/}" ;; # not every shell expands it after SOL=
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

WORK=$BUILD/work.$$
trap 'rm -rf "$WORK"' EXIT
trap 'exit 130' INT TERM HUP PIPE
mkdir -p "$WORK/run" || exit 2
REFERENCE=$BUILD/reference/$PROBLEM
SOLUTION=$(absolute "${SOL:-$BUILD/online_judge/$PROBLEM}")
MEMORY_KB=
export WORK SOLUTION REFERENCE TIME_LIMIT MEMORY_KB

# compile COMPILER FLAG...
compile() {
    if ! "$@" -O2 -DONLINE_JUDGE -Wall -fno-asm "$SOLUTION" -o "$WORK/solution" -lm \
        >"$WORK/compiler" 2>&1; then
        echo "CE  $SOL"
        head -n 40 "$WORK/compiler"
        exit 1
    fi
    SOLUTION=$(absolute "$WORK/solution")
    MEMORY_KB=2097152 # not for a given executable: a sanitizer or a JVM reserves far more
}

[ -f "$SOLUTION" ] || die "SOL: there is no file '$SOL'."
# shellcheck disable=SC2086 # CC and CXX may hold flags
case $SOLUTION in
*.c) compile ${CC:-cc} -std=c99 ;;
*.cpp | *.CPP | *.cc | *.cxx | *.c++ | *.C) compile ${CXX:-c++} -std=c++14 ;;
*) [ -x "$SOLUTION" ] || die "SOL: '$SOL' is not a C file, a C++ file or an executable." ;;
esac

# attempt INPUT EXPECTED [NAME]: prints the verdict, and succeeds on AC.
attempt() {
    "$BUILD/tools/attempt" "$@" && return
    [ $? -eq 1 ] || exit 2
    return 1
}

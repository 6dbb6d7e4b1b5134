#!/bin/sh
# make judge, make stress and make data: checks the variables, builds the solution, and hands over
# to the problem's judge, which reads what is exported here and in languages.sh.
. tests/tools/common.sh
. tests/tools/judge/languages.sh

TASK=$1
JUDGE=$BUILD/statement/$PROBLEM
SOL=${SOL:-} STD=${STD:-} TIME_LIMIT=${TIME_LIMIT:-} MEMORY_LIMIT=${MEMORY_LIMIT:-}
SEED=${SEED:-1} ROUNDS=${ROUNDS:-500}
RESULTS=${RESULTS:-$BUILD} # failing inputs are saved below this

matches() { printf '%s\n' "$1" | grep -Eqx "$2"; }

check_variables() {
    [ -z "$TIME_LIMIT" ] || { matches "$TIME_LIMIT" '0*[0-9]{0,6}(\.[0-9]+)?' && matches "$TIME_LIMIT" '.*[1-9].*'; } ||
        die "TIME_LIMIT must be a number of seconds above 0, not '$TIME_LIMIT'."
    [ -z "$MEMORY_LIMIT" ] || matches "$MEMORY_LIMIT" '[1-9][0-9]{0,5}' ||
        die "MEMORY_LIMIT must be a whole number of MB above 0, not '$MEMORY_LIMIT'."
    [ -z "$STD" ] || matches "$STD" '([Cc]|gnu|GNU)(\+\+)?[0-9][0-9a-z]' ||
        die "STD must be a standard such as c11, gnu11 or c++17, not '$STD'."
    [ "$TASK" = stress ] || return 0
    matches "$SEED" '0|[1-9][0-9]{0,8}' ||
        die "SEED must be a whole number of up to 9 digits, not '$SEED'."
    matches "$ROUNDS" '[1-9][0-9]{0,8}' || die "ROUNDS must be a whole number above 0, not '$ROUNDS'."
}

absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    \~/*) printf '%s\n' "$HOME/${1#*/}" ;; # not every shell expands it after SOL=
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

# The pairs, without their suffixes: samples first.
list_pairs() {
    for input in "tests/$PROBLEM"/sample*.in "tests/$PROBLEM"/*.in; do
        [ ! -f "${input%.in}.out" ] || printf '%s\n' "${input%.in}"
    done | awk '!seen[$0]++'
}

generate_cases() {
    stamp=$BUILD/judge/$PROBLEM/complete
    is_current "$stamp" "$JUDGE" "$BUILD/generate/$PROBLEM" "$BUILD/reference/$PROBLEM" ||
        { mkdir -p "${stamp%/*}" && "$JUDGE" generate && touch "$stamp"; } || exit 2
}

# Quoted for the shell, and with each $ doubled for GNU make, which expands what it passes on.
quoted() {
    dollar='&&'
    [ -z "${BSD_MAKE:-}" ] || dollar='&'
    printf "'%s'" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g; s/[\$]/$dollar/g")"
}

replay_command() {
    printf 'make stress PROBLEM=%s' "$PROBLEM"
    printf %s "${SOL:+ SOL=$(quoted "$SOL")}${TIME_LIMIT:+ TIME_LIMIT=$TIME_LIMIT}"
    printf %s "${MEMORY_LIMIT:+ MEMORY_LIMIT=$MEMORY_LIMIT}${STD:+ STD=$STD}"
    [ "$CC" = cc ] || printf ' CC=%s' "$(quoted "$CC")"
    [ "$CXX" = c++ ] || [ "$CXX" = g++ ] || printf ' CXX=%s' "$(quoted "$CXX")"
}

# hand_over [ARGV...]: for languages.sh, once the solution is built or has failed to be.
hand_over() { "$JUDGE" "$TASK" "$@"; }

# judge_folder FOLDER: a line for each source file, each judged in a work folder of its own.
judge_folder() {
    [ "$TASK" = judge ] || die "SOL: '$SOL' is a folder. make stress takes one file."
    TASK=brief NAME_WIDTH=0 status=0 top=$WORK
    for file in "$1"/*; do
        name=${file##*/}
        if is_source "$file"; then
            [ "${#name}" -le "$NAME_WIDTH" ] || NAME_WIDTH=${#name}
        elif [ -e "$file" ]; then
            printf 'Left out: %s, which is not a C, C++, Python or Java file.\n' "$name" >&2
        fi
    done
    [ "$NAME_WIDTH" -gt 0 ] || die "SOL: there is no C, C++, Python or Java file in '$SOL'."
    export NAME_WIDTH
    for file in "$1"/*; do
        is_source "$file" || continue
        WORK=$top/one
        (mkdir -p "$WORK/run" && SOL_NAME=$file && build_and_judge "$file") || status=1
        rm -rf "$WORK"
    done
    return "$status"
}

check_variables
SCRATCH=$(absolute "$BUILD/work.$$")
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 130' INT TERM HUP PIPE
WORK=$SCRATCH PAIRS=$(list_pairs) SOL_NAME=$SOL DATA=$RESULTS/data/$PROBLEM
[ "$TASK" != stress ] || REPLAY=$(replay_command)
export BUILD PROBLEM SOL SOL_NAME TIME_LIMIT MEMORY_LIMIT SEED ROUNDS RESULTS WORK PAIRS DATA REPLAY
mkdir -p "$WORK/run" "$RESULTS/judge" "$RESULTS/stress" || exit 2
generate_cases

path=$(absolute "${SOL:-$BUILD/online_judge/$PROBLEM}")
if [ "$TASK" = data ]; then
    rm -rf "$DATA" && mkdir -p "$DATA" && hand_over
elif [ -d "$path" ]; then
    judge_folder "$path"
elif [ -f "$path" ]; then
    build_and_judge "$path"
else
    die "SOL: there is no file '$SOL'."
fi

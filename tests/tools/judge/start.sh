#!/bin/sh
# make judge, make stress and make data: checks the variables, builds the solution, and hands over
# to the problem's judge, which reads what is exported here and in languages.sh.
. tests/tools/common.sh
. tests/tools/judge/languages.sh

TASK=$1
JUDGE=$BUILD/statement/$PROBLEM
SOL=${SOL:-} CASE=${CASE:-} STD=${STD:-} TIME_LIMIT=${TIME_LIMIT:-} MEMORY_LIMIT=${MEMORY_LIMIT:-}
SEED=${SEED:-1} ROUNDS=${ROUNDS:-500}
LOCALE=${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} AT_TERMINAL='' NAME_WIDTH=0 REPLAY=''

# The judge escapes what a terminal would act on.
tell() { "$JUDGE" say "$*" >&2; }
die() { tell "$*"; exit 2; }

matches() { printf '%s\n' "$1" | grep -Eqx "$2"; }

check_variables() {
    [ -z "$TIME_LIMIT" ] || { matches "$TIME_LIMIT" '0*[0-9]{0,6}(\.[0-9]+)?' && matches "$TIME_LIMIT" '.*[1-9].*'; } ||
        die "TIME_LIMIT must be a number of seconds above 0, not '$TIME_LIMIT'."
    [ -z "$MEMORY_LIMIT" ] || matches "$MEMORY_LIMIT" '[1-9][0-9]{0,5}' ||
        die "MEMORY_LIMIT must be a whole number of MB above 0, not '$MEMORY_LIMIT'."
    [ -z "$STD" ] || matches "$STD" '([Cc]|gnu|GNU)(\+\+)?[0-9][0-9a-z]' ||
        die "STD must be a standard such as c11, gnu11 or c++17, not '$STD'."
    [ -z "$CASE" ] || [ "$TASK" = judge ] || die "CASE is for make judge, not make $TASK."
    [ -z "$CASE" ] || { [ -f "$CASE" ] && [ -r "$CASE" ]; } || die "CASE: there is no file '$CASE' to read."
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

# Their inputs: samples first.
list_pairs() {
    for input in "tests/$PROBLEM"/sample*.in "tests/$PROBLEM"/*.in; do
        [ ! -f "${input%.in}.out" ] || printf '%s\n' "$input"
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

judge_file() {
    build_solution "$1"
    [ -z "$SOL_OBSTACLE" ] || [ "$TASK" = brief ] || die "SOL: $SOL_OBSTACLE"
    "$JUDGE" "$TASK"
}

# walk FOLDER COMMAND: runs it on all that lies below, but follows no link to a folder.
walk() {
    for entry in "$1"/*; do
        if [ -d "$entry" ] && [ ! -L "$entry" ]; then
            walk "$entry" "$2"
        else
            [ -e "$entry" ] || [ -L "$entry" ] || entry=$1/ # the folder is empty
            "$2" "$entry" "${entry#"$path"/}"
        fi
    done
}

measure_name() {
    if is_source "$1"; then
        width=$("$JUDGE" width "$2")
        [ "$width" -le "$NAME_WIDTH" ] || NAME_WIDTH=$width
    elif [ -n "$2" ]; then
        tell "Left out: $2, which is not a C, C++, Python or Java file."
    fi
}

judge_in_brief() {
    is_source "$1" || return 0
    (WORK=$SCRATCH/one SOL_NAME=$2 && mkdir -p "$WORK/run" && judge_file "$1") || status=$?
    [ "$status" -le 1 ] || exit 2
    rm -rf "$SCRATCH/one"
}

case $CASE in \~/*) CASE=$(absolute "$CASE") ;; esac
check_variables
SCRATCH=$(absolute "$BUILD/work.$$")
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 130' INT TERM HUP PIPE
WORK=$SCRATCH PAIRS=$(list_pairs) SOL_NAME=$SOL
[ "$TASK" != stress ] || REPLAY=$(replay_command)
export BUILD PROBLEM SOL_NAME CASE TIME_LIMIT MEMORY_LIMIT SEED ROUNDS RESULTS WORK PAIRS REPLAY \
    LOCALE AT_TERMINAL NAME_WIDTH
mkdir -p "$WORK/run" "$RESULTS/judge" "$RESULTS/stress" || exit 2
[ -z "$CASE" ] || "$JUDGE" case || exit 2
generate_cases

path=$(absolute "${SOL:-$BUILD/online_judge/$PROBLEM}")
if [ "$TASK" = data ]; then
    data=$RESULTS/data/$PROBLEM
    mkdir -p "$data" && rm -f "$data"/[0-9]*.in "$data"/[0-9]*.out && "$JUDGE" data
elif [ -d "$path" ]; then
    [ "$TASK" = judge ] || die "SOL: '$SOL' is a folder. make stress takes one file."
    TASK=brief status=0
    walk "$path" measure_name
    [ "$NAME_WIDTH" -gt 0 ] || die "SOL: there is no C, C++, Python or Java file in '$SOL'."
    walk "$path" judge_in_brief
    exit "$status"
elif [ -f "$path" ]; then
    [ ! -t 1 ] || AT_TERMINAL=yes
    judge_file "$path"
else
    die "SOL: there is no file '$SOL'."
fi

#!/bin/sh
# make judge, make stress and make data: checks the variables, builds the solution, and hands over
# to the problem's judge, which reads what is exported here and in languages.sh.
. tests/tools/common.sh
. tests/tools/judge/languages.sh
. tests/tools/judge/habits.sh
. tests/tools/judge/mends.sh
. tests/tools/judge/folder.sh

TASK=$1
JUDGE=$BUILD/statement/$PROBLEM
SOL=${SOL:-} CASE=${CASE:-} STD=${STD:-} TIME_LIMIT=${TIME_LIMIT:-} MEMORY_LIMIT=${MEMORY_LIMIT:-}
SEED=${SEED:-1} ROUNDS=${ROUNDS:-500}
AT_TERMINAL='' NAME_WIDTH=0 REPLAY=''

# The judge escapes what a terminal would act on.
show() { "$JUDGE" say "$1"; }

# refuse ENGLISH CHINESE
refuse() { die "$(show "$(in_words "$@")")"; }

matches() { printf '%s\n' "$1" | grep -Eqx "$2"; }

# refuse_closed VARIABLE FOLDER: nothing can be said of what it holds.
refuse_closed() {
    [ ! -d "$2" ] || ls "$2/." >/dev/null 2>&1 ||
        refuse "$1: the folder '$2' cannot be read." "$1: 没有权限读取文件夹 '$2'。"
}

# refuse_missing VARIABLE PATH: `make -C` changes the folder that a path starts from.
refuse_missing() {
    refuse_closed "$1" "${2%/*}"
    case $2 in
    /*) refuse "$1: there is no file '$2'." "$1: 找不到文件 '$2'。" ;;
    *) refuse "$1: there is no file '$2'. It was looked for in $PWD." \
        "$1: 找不到文件 '$2'。查找的位置是 ${PWD}。" ;;
    esac
}

check_limits() {
    if [ -n "$TIME_LIMIT" ]; then
        { matches "$TIME_LIMIT" '0*[0-9]{0,6}(\.[0-9]+)?' && matches "$TIME_LIMIT" '.*[1-9].*'; } ||
            refuse "TIME_LIMIT must be a number of seconds above 0 and below 1000000, not '$TIME_LIMIT'." \
                "TIME_LIMIT 应是大于 0、小于 1000000 的秒数，不能是 '$TIME_LIMIT'。"
    fi
    [ -z "$MEMORY_LIMIT" ] || matches "$MEMORY_LIMIT" '[1-9][0-9]{0,5}' ||
        refuse "MEMORY_LIMIT must be a whole number of MB from 1 to 999999, not '$MEMORY_LIMIT'." \
            "MEMORY_LIMIT 应是 1 至 999999 的整数（MB），不能是 '$MEMORY_LIMIT'。"
    [ -z "$STD" ] || matches "$STD" '([Cc]|gnu|GNU)(\+\+)?[0-9][0-9a-z]' ||
        refuse "STD must be a standard such as c11, gnu11 or c++17, not '$STD'." \
            "STD 应是 c11、gnu11、c++17 这样的语言标准，不能是 '$STD'。"
}

check_case() {
    [ "$TASK" = judge ] ||
        refuse "CASE is for make judge, not make $TASK." "CASE 只用于 make judge，不用于 make ${TASK}。"
    [ ! -d "$CASE" ] ||
        refuse "CASE: '$CASE' is a folder. Give one input file." \
            "CASE: '$CASE' 是文件夹，这里需要一个输入文件。"
    [ -e "$CASE" ] || refuse_missing CASE "$CASE"
    { [ -f "$CASE" ] && [ -r "$CASE" ]; } ||
        refuse "CASE: '$CASE' is no plain file that can be read." "CASE: '$CASE' 不是可以读取的普通文件。"
}

check_rounds() {
    matches "$SEED" '0|[1-9][0-9]{0,8}' ||
        refuse "SEED must be a whole number from 0 to 999999999, not '$SEED'." \
            "SEED 应是 0 至 999999999 的整数，不能是 '$SEED'。"
    matches "$ROUNDS" '[1-9][0-9]{0,8}' ||
        refuse "ROUNDS must be a whole number from 1 to 999999999, not '$ROUNDS'." \
            "ROUNDS 应是 1 至 999999999 的整数，不能是 '$ROUNDS'。"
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
    stamp=$SCRATCH/$PROBLEM.stamp
    is_current "$stamp" "$JUDGE" "$BUILD/generate/$PROBLEM" "$BUILD/reference/$PROBLEM" ||
        { "$JUDGE" generate && touch "$stamp"; }
}

can_save() {
    for folder in .written judge "judge/$PROBLEM" stress; do
        mkdir -p "$RESULTS/$folder" 2>/dev/null && [ -w "$RESULTS/$folder" ] || return
    done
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
    [ "$BUILD" = build ] || printf ' BUILD=%s' "$(quoted "$BUILD")"
    [ "$CC" = cc ] || printf ' CC=%s' "$(quoted "$CC")"
    [ "$CXX" = c++ ] || [ "$CXX" = g++ ] || printf ' CXX=%s' "$(quoted "$CXX")"
}

judge_file() {
    build_solution "$1"
    [ -z "$SOL_OBSTACLE" ] || [ "$TASK" = brief ] || die "$(show "SOL: $SOL_OBSTACLE")"
    "$JUDGE" "$TASK"
}

case $CASE in \~/*) CASE=$(absolute "$CASE") ;; esac
check_limits
[ -z "$CASE" ] || check_case
[ "$TASK" != stress ] || check_rounds

RUN=$(absolute "$SCRATCH/work.$$")
while [ -e "$RUN" ]; do RUN=${RUN}_; done
trap 'rm -rf "$RUN"' EXIT
trap 'exit 130' INT TERM HUP PIPE
WORK=$RUN PAIRS=$(list_pairs) SOL_NAME=$SOL
[ "$TASK" != stress ] || REPLAY=$(replay_command)
export BUILD SCRATCH PROBLEM SOL_NAME CASE TIME_LIMIT MEMORY_LIMIT SEED ROUNDS RESULTS WORK PAIRS \
    REPLAY AT_TERMINAL NAME_WIDTH
mkdir -p "$WORK/run" || exit 2
if ! can_save && [ "$TASK" != data ]; then
    show "Note: $(in_words "cannot write in $RESULTS/$folder, so files are saved in $SCRATCH/." \
        "无法写入 $RESULTS/${folder}，文件改存在 $SCRATCH/ 里。")" >&2
    RESULTS=$SCRATCH
    can_save
fi
[ -z "$CASE" ] || "$JUDGE" case || exit 2
generate_cases || exit 2

path=$(absolute "${SOL:-$BUILD/online_judge/$PROBLEM}")
if [ "$TASK" = data ]; then
    mkdir -p "$RESULTS/data/$PROBLEM" && "$JUDGE" data
elif [ -d "$path" ]; then
    [ "$TASK" = judge ] ||
        refuse "SOL: '$SOL' is a folder. make stress takes one file." \
            "SOL: '$SOL' 是文件夹，make stress 只接受一个文件。"
    refuse_closed SOL "$path"
    TASK=brief
    judge_folder "$path"
elif [ -f "$path" ]; then
    [ ! -t 1 ] || AT_TERMINAL=yes
    judge_file "$path"
else
    refuse_missing SOL "$SOL"
fi

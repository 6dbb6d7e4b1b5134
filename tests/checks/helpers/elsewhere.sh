#!/bin/sh
# make compile-lines, make platforms: copies each source alone into an empty folder, builds it in
# other ways, and runs the checks on each build. A missing tool is reported as a skip, and counts
# as a failure if REQUIRE_TOOLS is set.
. tests/tools/common.sh
TOP=$SCRATCH/elsewhere
passed=0 failed=0 skipped=0

# try EMULATOR COMPILER FLAG...: the source is Main.c.
try() {
    emulator=$1
    shift
    title="$*${emulator:+, run by $emulator}"
    for tool in "$1" ${emulator:+"${emulator%% *}"}; do
        command -v "$tool" >/dev/null && continue
        echo "skipped  $title: there is no $tool"
        skipped=$((skipped + 1))
        return
    done
    case $* in
    *-DONLINE_JUDGE*) folder=$TOP/online_judge ;;
    *) folder=$TOP/home ;;
    esac
    if build_and_check "$@" >"$TOP.log" 2>&1; then
        echo "ok       $title"
        passed=$((passed + 1))
    else
        echo "FAIL     $title"
        cat "$TOP.log"
        failed=$((failed + 1))
    fi
}

build_and_check() {
    rm -rf "$folder"
    for problem in $PROBLEMS; do
        mkdir -p "$folder" "$TOP/$problem" && cp "src/$problem.c" "$TOP/$problem/Main.c" &&
            (cd "$TOP/$problem" && "$@" -o Main) && mv "$TOP/$problem/Main" "$folder/$problem" ||
            return
    done
    # shellcheck disable=SC2086 # a list of names
    SOLVERS=$folder RUNNER=$emulator sh tests/run.sh $checks
}

# judge_line C_FLAGS CXX_FLAGS FLAG...: as C and as C++, each with its own flags and then the rest.
# shellcheck disable=SC2086 # lists of flags
judge_line() {
    c_flags=$1 cxx_flags=$2
    shift 2
    try '' gcc $c_flags Main.c "$@" -DONLINE_JUDGE -lm
    try '' g++ $cxx_flags -x c++ Main.c "$@" -DONLINE_JUDGE -lm
}

compile_lines() {
    checks='pairs ordinary invalid'
    # HUSTOJ, as it was and as it is
    judge_line -std=c99 -std=c++11 -fno-asm -Wall --static
    judge_line -std=c99 -std=c++11 -fno-asm -Wall --static -O2
    judge_line -std=c17 -std=c++14 -fno-asm -Wall --static -O2
    # Luogu, with its O2 box off and on
    judge_line -std=c99 '-std=c++14 -fPIC' -Wall -fno-asm -march=native
    judge_line -std=c99 '-std=c++14 -fPIC' -Wall -fno-asm -march=native -O2
    # eoj3, and DidaOJ
    judge_line -std=c99 -std=c++17 -O2
    judge_line '' '' -fno-asm -O2 -Wall --static
}

# shellcheck disable=SC2086 # a list of flags
platforms() {
    checks='pairs ordinary invalid explain generated'
    try '' gcc -std=c99 -O2 $STRICT Main.c
    try '' clang -std=c99 -O2 $STRICT Main.c
    try '' g++ -x c++ -std=gnu++98 -O2 Main.c
    try '' tcc -Wall -Werror Main.c
    try qemu-s390x s390x-linux-gnu-gcc -std=c99 -O2 -static $STRICT Main.c
    try qemu-aarch64 aarch64-linux-gnu-gcc -std=c99 -O2 -static $STRICT Main.c
    try 'qemu-x86_64 -cpu Nehalem' gcc -std=c99 -O2 -static Main.c
}

case ${1:-} in
compile-lines) compile_lines ;;
platforms) platforms ;;
*) die "usage: $0 compile-lines|platforms" ;;
esac
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ] && { [ "$skipped" -eq 0 ] || [ -z "${REQUIRE_TOOLS:-}" ]; }

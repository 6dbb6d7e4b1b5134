# shellcheck shell=sh disable=SC2016 # scripts in quotes
# make judge stops a solution, and all that it started, at each limit.
. tests/checks/helpers/judging.sh

cat >"$TMP/greedy.c" <<'END'
#include <stdlib.h>
static char *volatile taken;
static int recurse(long mb) {
    volatile char frame[1 << 20];
    for (long i = 0; i < 1 << 20; i += 1024)
        frame[i] = 1;
    return mb > 0 ? recurse(mb - 1) + frame[0] : 0;
}
int main(int argc, char **argv) {
    for (long pages = atol(argv[1]) * 256; pages > 0; pages--)
        *(taken = malloc(4096)) = 1;
    return argc > 2 && recurse(atol(argv[2])) < 0;
}
END
# shellcheck disable=SC2086 # CC may hold flags
${CC:-cc} "$TMP/greedy.c" -o "$TMP/greedy"

misbehaves 'while :; do :; done'
expect 'the default time limit' judges 1 '^TLE +[12]\.' 'the limit is 1 s' '!^Found'

# kernel_stops_at TIME_LIMIT ON_LINUX ELSEWHERE: the solution reads its own limit.
kernel_stops_at() (
    TIME_LIMIT=$1 CASE=tests/$PROBLEM/sample.in
    [ "$(uname)" = Linux ] || shift
    misbehaves 'ulimit -S -t >"$here/limit"; exec "$reference"'
    judges 0 && cat "$TMP/limit" && [ "$(cat "$TMP/limit")" -eq "$2" ]
)
expect "the kernel's limit is only a backstop to the default" kernel_stops_at '' 3 2
expect 'and to TIME_LIMIT' kernel_stops_at 7 15 8
expect 'and to a fraction of a second' kernel_stops_at 0.9 2 1

misbehaves 'exec "$here/greedy" 150'
expect 'the default memory limit' judges 1 '^MLE ' 'took 15[0-9] MB; the limit is 128 MB' \
    '^Peak: .* 15[0-9.]+ MB' '^Cause: it takes 15[0-9] MB of memory or more, and the limit is 128 MB'
MEMORY_LIMIT=200
misbehaves '"$here/greedy" 150; exec "$reference"'
expect 'MEMORY_LIMIT' judges 0
MEMORY_LIMIT=''

misbehaves '"$here/greedy" 0 50 && exec "$reference"'
expect 'a deep stack' judges 0

# has_stack KB: the solution reads its own limit, which the system may cap.
# shellcheck disable=SC3045 # the usual shells have these flags
has_stack() {
    wanted=$1
    (ulimit -S -s "$wanted") || wanted=$(ulimit -H -s)
    misbehaves 'ulimit -S -s >"$here/limit"; exec "$reference"'
    judges 0 && cat "$TMP/limit" && [ "$(cat "$TMP/limit")" = "$wanted" ]
}
expect "the stack is HUSTOJ's 256 MB" has_stack $((256 * 1024))
PROBLEM=monster_light CASE=tests/monster_light/sample1.in
expect "or eoj3's, the memory limit and 32 MB" has_stack $((544 * 1024))
MEMORY_LIMIT=300
expect 'it follows MEMORY_LIMIT' has_stack $((332 * 1024))
MEMORY_LIMIT=999999
expect 'but not to a size that no thread could reserve' has_stack unlimited
PROBLEM=lianliankan CASE='' MEMORY_LIMIT=''

misbehaves 'echo "  what():  std::bad_alloc" >&2; kill -s ABRT $$'
expect 'death for want of memory' judges 1 '^MLE ' '^Cause: it asked for more memory' '!index'

# It spins on the board of a probe, and runs out of memory on a case of the user's.
CASE=tests/$PROBLEM/sample.in TIME_LIMIT=0.3
write_script both_limits 'cat >"$here/given"; grep -q "A#A" "$here/given" && while :; do :; done
grep -q F "$here/given" && echo std::bad_alloc >&2 && exit 1; exec "$reference" <"$here/given"'
expect 'the cause is that of the verdict shown' is_told 'more memory' '^MLE ' '!out of time'
CASE='' TIME_LIMIT=''

misbehaves 'exec cat /dev/zero'
expect 'endless output' judges 1 '^WA ' 'stopped after 16 MB' '\\x00\\x00' '^Cause: it keeps printing'

PROBLEM=monster_light
misbehaves '"$here/greedy" 300; exec "$reference"'
expect "300 MB is within monster_light's limit" judges 0
PROBLEM=lianliankan

misbehaves 'dd if=/dev/zero bs=1048576 count=40 >&2 && exec "$reference"'
expect 'much on standard error is no verdict' judges 0 '^Warning: .*standard error'
misbehaves 'dd if=/dev/zero bs=1048576 count=40 >&2; sleep 1; wc -c <../errors >"$here/size"; exec "$reference"'
is_cut_back() { judges 0 && [ "$(cat "$TMP/size")" -le 17000000 ]; }
expect 'and it is cut back' is_cut_back
misbehaves 'exec cat /dev/zero >out.txt'
expect 'endless output to a named file' is_told 'keeps writing to a named file' '^WA ' 'stopped after 256 MB'
misbehaves 'kill -s INT $PPID; sleep 2; : >"$here/survived"'
is_killed() { judges 2 && [ ! -f "$TMP/survived" ]; }
expect 'Ctrl-C kills the solution' is_killed
misbehaves 'kill -s XFSZ $$'
expect "nor is the system's limit on files" judges 2 '^No verdict' '!^RE '
misbehaves 'mkdir -p ../room/taken'
expect 'nor a disk that cannot be written' judges 2 '/room: ' '!^WA '

SOL=tests/reference/$PROBLEM.c
write_compiler 'case $* in *-O2*) echo try >>"$here/tries"; kill -s XCPU $$ ;; esac'
expect 'a compiler that is stopped' judges 2 'the compiler was stopped' '!^CE '
expect 'it is not tried again' [ "$(wc -l <"$TMP/tries")" -eq 1 ]
write_compiler 'echo "ld: final link failed: No space left on device"; exit 1'
expect 'a compiler with a full disk' judges 2 'the disk is full' '!^CE '

# A background job starts with Ctrl-C ignored. These tests may be one, so that is undone first.
cat >"$TMP/heed.c" <<'END'
#include <signal.h>
#include <stdlib.h>
int main(void) { return signal(SIGINT, SIG_DFL), system("sh tests/tools/judge/start.sh judge") != 0; }
END
# shellcheck disable=SC2086 # CC may hold flags
$REAL_CC "$TMP/heed.c" -o "$TMP/heed"
write_compiler 'case $* in *-fsanitize*) : >"$here/started"; kill -s INT $$; : >"$here/deaf" ;; esac'
both_hear() { "$TMP/heed"; [ -f "$TMP/started" ] && [ ! -f "$TMP/deaf" ]; }
expect 'both compilers hear Ctrl-C' both_hear
CC=$REAL_CC

TIME_LIMIT=0.1
write_script endless 'echo run >>"$here/runs"; while :; do :; done'
expect 'to a file, every case runs' judges 1 '!not run' '^TLE .*ten_boards' '^Cause: .*never end'
if has_tools 'a terminal' script; then
    rm "$TMP/runs"
    THROUGH=at_terminal
    expect 'at a terminal, two time-outs do' judges 1 'Cases not run: [1-9][0-9]' '^Cause: .*never end'
    expect 'and the cause takes few runs' [ "$(wc -l <"$TMP/runs")" -le 8 ]
    THROUGH=''
fi

# Time asleep is not counted, or a busy machine would fail everyone.
TIME_LIMIT=0.1
misbehaves 'sleep 1; exec "$reference"'
expect 'a short sleep' judges 0
misbehaves 'sleep 9; exec "$reference"'
expect 'a long sleep' judges 1 '^TLE ' 'stopped asleep' '^Cause: it was stopped while it waited'

misbehaves '"$here/greedy" 150; exec sleep 9'
TIME_LIMIT=0.5
expect 'with too much memory too, that is the cause' is_told 'takes 15[0-9] MB' '^MLE '
# The kernel's limit shows how long a run may take: 2 for the whole of this one, 1 for a part.
write_script spins 'ulimit -S -t >>"$here/limits"; "$here/greedy" 150; while :; do :; done'
CASE=tests/$PROBLEM/sample.in
expect 'so it is with an endless loop' is_told 'takes 15[0-9] MB' '^MLE '
expect 'which few runs wait out' [ "$(grep -c 2 "$TMP/limits")" -le 3 ]
CASE='' TIME_LIMIT=0.1

# A child holds the FIFO open as long as it lives. With none left, reading it ends at once.
leaves_no_child() {
    { cat <"$TMP/alive" && echo ended; } >"$TMP/watcher" &
    judges "$@" && eventually grep -q ended "$TMP/watcher"
}
mkfifo "$TMP/alive"
# Most of these runs are too short to be looked for in /proc.
write_script parent 'sleep 100 >&9 & exec "$reference"'
with_fifo() { "$@" 9>"$TMP/alive"; }
THROUGH=with_fifo TIME_LIMIT=''
expect 'a child does not outlive its case' leaves_no_child 0
THROUGH='' TIME_LIMIT=0.1

if [ -f /proc/self/stat ]; then
    misbehaves 'exec 3>"$here/alive"; sh -c "while :; do :; done"; exit'
    expect "a wrapper's child is stopped at 0.1 s" leaves_no_child 1 '^TLE +0\.[1-8]'
    if has_tools 'a child in a group of its own' timeout; then
        misbehaves 'exec 3>"$here/alive"; timeout 100 sleep 100 & sleep 1; exec "$reference"'
        expect 'a child in a group of its own' leaves_no_child 0
    fi
    TIME_LIMIT=20 MEMORY_LIMIT=16
    misbehaves 'exec "$here/greedy" 1200'
    expect 'the memory cap' judges 1 '^MLE ' 'stopped at [2-9][0-9][0-9] MB; the limit is 16 MB'
else
    skip 'stopping within a second, and the memory cap: there is no /proc'
fi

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

misbehaves 'exec "$here/greedy" 150'
expect 'the default memory limit' judges 1 '^MLE ' 'used 15[0-9] MB; the limit is 128 MB' \
    '^Peak: .* 15[0-9.]+ MB' '^Cause: it uses 15[0-9] MB of memory, and the limit is 128 MB'
MEMORY_LIMIT=200
misbehaves '"$here/greedy" 150; exec "$reference"'
expect 'MEMORY_LIMIT' judges 0
MEMORY_LIMIT=''

misbehaves '"$here/greedy" 0 50 && exec "$reference"'
expect 'a deep stack' judges 0

misbehaves 'echo "  what():  std::bad_alloc" >&2; kill -s ABRT $$'
expect 'death for want of memory' judges 1 '^MLE ' '^Cause: it asked for more memory' '!index'

misbehaves 'exec cat /dev/zero'
expect 'endless output' judges 1 '^WA ' 'stopped after 16 MB' '\\x00\\x00' '^Cause: it keeps printing'

# Time asleep is not counted, or a busy machine would fail everyone.
TIME_LIMIT=0.1
misbehaves 'sleep 1; exec "$reference"'
expect 'a short sleep' judges 0
misbehaves 'sleep 9; exec "$reference"'
expect 'a long sleep' judges 1 '^TLE ' 'stopped asleep' '^Cause: it was stopped while it waited'

# A child holds the FIFO open as long as it lives. With none left, reading it ends at once.
leaves_no_child() {
    { cat <"$TMP/alive" && echo ended; } >"$TMP/watcher" &
    judges "$@" && eventually grep -q ended "$TMP/watcher"
}
mkfifo "$TMP/alive"
misbehaves 'exec 3>"$here/alive"; sleep 100 & exec "$reference"'
expect 'a child does not outlive its case' leaves_no_child 0

if [ -f /proc/self/stat ]; then
    misbehaves 'exec 3>"$here/alive"; sh -c "while :; do :; done"; exit'
    expect "a wrapper's child is stopped at 0.1 s" leaves_no_child 1 '^TLE +0\.[1-8]'
    TIME_LIMIT=20 MEMORY_LIMIT=16
    misbehaves 'exec "$here/greedy" 1200'
    expect 'the memory cap' judges 1 '^MLE ' 'stopped at [2-9][0-9][0-9] MB; the limit is 16 MB'
else
    skip 'stopping within a second, and the memory cap: there is no /proc'
fi

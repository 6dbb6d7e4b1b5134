# shellcheck shell=sh disable=SC2016 # a script in quotes
# As in Java, the first thread sleeps and another works. Waiting for a busy processor is not sleep.
. tests/checks/helpers/judging.sh

cat >"$TMP/threads.c" <<'END'
#include <threads.h>
#include <time.h>
static int work(void *unused) {
    for (const time_t start = time(NULL); time(NULL) < start + 6 && clock() < CLOCKS_PER_SEC / 6;) {}
    return unused != NULL;
}
int main(void) {
    thrd_t worker;
    return thrd_create(&worker, work, NULL) != thrd_success || thrd_join(worker, NULL) != thrd_success;
}
END

if ! cc "$TMP/threads.c" -o "$TMP/threads" -pthread 2>/dev/null; then
    skip 'a busy machine: the C library has no threads.h'
elif has_tools 'a busy machine' taskset nice; then
    core=$(taskset -cp $$ | sed 's/.*[^0-9]//')
    taskset -c "$core" sh -c 'until [ -f "$0" ]; do :; done' "$TMP/finished" &
    TIME_LIMIT=0.3 CASE=tests/$PROBLEM/sample.in
    # Where Linux shares a processor between sessions, the session must be nice too.
    misbehaves 'echo 19 2>/dev/null >/proc/self/autogroup
        nice -n 19 taskset -c '"$core"' "$here/threads" && exec "$reference"'
    expect 'a busy machine' judges 0
fi

# shellcheck shell=sh disable=SC2016 # scripts in quotes
# To measure its address space, a run is traced. That changes nothing else, and may be refused.
. tests/checks/helpers/judging.sh
CASE=tests/$PROBLEM/sample.in

# write_first CODE: the reference, which runs that code first.
write_first() {
    write_changed mine.c -e '1i\
#define _DEFAULT_SOURCE\
#include <signal.h>\
#include <stdlib.h>\
#include <unistd.h>' -e "s|^int main(void) {|static void leave(int code) { _Exit(40 + !code); } & $1|"
}

if can_trace 'a traced run'; then
    for signal in SIGTRAP SIGSEGV SIGKILL; do
        write_first "raise($signal);"
        expect "$signal is passed on" judges 1 '^RE '
    done
    write_first 'signal(SIGUSR1, leave); raise(SIGUSR1);'
    expect 'a handler runs' judges 1 '^      exit status 40$'
    write_first 'if (!getenv("AGAIN")) putenv("AGAIN=1"), execl("/proc/self/exe", "again", NULL);'
    expect 'exec sends no signal' judges 0 '!^Warning'
    write_first 'system("pause");'
    expect 'a child ends' judges 0 '^Warning: .*`system`'
    write_first 'kill(getppid(), SIGINT); pause();'
    expect 'Ctrl-C' judges 2 '!^(TLE|RE) '
    TIME_LIMIT=0.1
    write_first 'raise(SIGSTOP);'
    expect 'a stopped program stays so' judges 1 '^TLE ' 'stopped asleep'
    TIME_LIMIT=''
fi

if has_sanitizers 'a sanitizer in CC'; then
    write_first ''
    export CC="$REAL_CC -fsanitize=address"
    expect "a sanitizer's address space does not count" judges 0 '!^Warning'
    CC=$REAL_CC
fi

write_spare built.c 'char *spare = malloc(190 << 20)'
# shellcheck disable=SC2086 # CC may hold flags
$REAL_CC "$SOL" -o "$TMP/built"
SOL=$TMP/built
expect 'an executable is not traced' judges 0

rebuild_judge process ptrace refuse_to_trace no_tracing
write_spare untouched.c 'char *spare = malloc(190 << 20)'
expect 'if tracing is refused, untouched memory does not count' judges 0 '!^(Warning|Note|Skipped)'
expect 'and nothing is said of it' stream_is stderr ''
write_spare touched.c 'char *spare = malloc(190 << 20)' \
    'for (int i = 0; i < 190 << 20; i += 999) ((volatile char *)spare)[i] = 1;'
expect 'resident memory does' is_told 'takes 19[0-9] MB' '^MLE '
if can_size_arrays 'arrays without tracing'; then
    write_spare exact.c 'static char spare[128 << 20]'
    expect 'so do global arrays that reach the limit' is_told 'arrays take 128 MB' '^MLE '
    write_spare under.c 'static char spare[127 << 20]'
    expect 'but not 1 MB less' judges 0
fi

# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# After a time-out or a flood the run with sanitizers is short, but a report gets time to finish.
. tests/checks/helpers/judging.sh
PROBLEM=word_square

# The solution plays the sanitizer's part, and counts CPU time, so that every machine acts alike.
# The judge knows a build with sanitizers by the name __asan_init.
write_compiler 'set -- "$@" -fno-sanitize=all -D__asan_on_error=__asan_init "-DMARKER=\"$here/marker\""'
cat >"$TMP/stand_in.c" <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
static void spend(double seconds) {
    for (const clock_t start = clock(); clock() - start < seconds * CLOCKS_PER_SEC;) {}
}
static void report(int line) {
    fputs("==1==ERROR: AddressSanitizer: global-buffer-overflow on address 0x1\nWRITE of size 1\n", stderr);
    const char *const options = getenv("ASAN_OPTIONS");
    if (!strstr(options, "halt_on_error=0")) exit(1);
    if (strstr(options, "symbolize=0")) return;
    spend(0.3);
    fprintf(stderr, "    #0 0x1 in main Main.c:%d\n\n0x1 is 0 bytes after global variable 'grid'\nSUMMARY: \n", line);
}
#define OVERFLOW report(__LINE__)
#ifdef __OPTIMIZE__
#define BY_BUILD(judged, checked) judged
#else
#define BY_BUILD(judged, checked) checked
#endif
END

# write_builds CONDITION JUDGED CHECKED: the reference, and what each build does last, if that holds.
write_builds() {
    sed "s/^    return 0;/if ($1) { BY_BUILD($2, $3); (void)grid; } &/" "tests/reference/$PROBLEM.c" |
        cat "$TMP/stand_in.c" - >"$TMP/mine.c"
    SOL=$TMP/mine.c PAST_THE_END="$(at '{ BY_BUILD'): it writes past the end of .grid."
}

# is_not_waited_for JUDGED PATTERN: the checked build, which reports nothing, is stopped early.
is_not_waited_for() {
    : >"$TMP/marker"
    write_builds 1 "$1" 'spend(0.7); remove(MARKER)'
    is_told "$2" '!^(Warning|Skipped)' && [ -f "$TMP/marker" ]
}

if has_sanitizers 'short runs with sanitizers'; then
    CASE=tests/word_square/sample2.in
    write_builds 1 'spend(99)' OVERFLOW
    expect 'a report that takes over a tenth of the limit' is_told "^Cause: $PAST_THE_END" '!never end'
    expect 'an endless loop' is_not_waited_for 'spend(99)' 'never end'
    FLOOD='static char block[1 << 20]; for (;;) fwrite(block, 1, sizeof block, stdout)'
    write_builds 1 "$FLOOD" OVERFLOW
    expect 'a report beside a flood' is_told 'keeps printing' "^Warning: $PAST_THE_END"
    expect 'a flood alone' is_not_waited_for "$FLOOD" 'keeps printing'

    CASE='' TIME_LIMIT=0.2
    write_builds 'size == 100' 'spend(99)' OVERFLOW
    expect 'a report that takes over the limit' is_told "^Cause: $PAST_THE_END" 'Are its arrays' '!same work'
    write_builds 'size == 100' 'spend(0.4)' 'OVERFLOW; spend(0.4)'
    expect 'slow in earnest, though it would pass in the time for a report' \
        is_told 'too slow .* same work' "^Warning: $PAST_THE_END" '!Are its arrays'
fi

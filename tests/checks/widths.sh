# shellcheck shell=sh
# AddressSanitizer reports a scanf width that is too large even if the string fitted. That is only a
# warning about the width, and it hides no fault that did happen.
. tests/checks/helpers/judging.sh
PROBLEM=word_square

# write_reading DECLARATIONS CALL [SED_SCRIPT]: the reference, which also makes the call for each
# row. The judged build leaves the call out, so that no overflow changes the verdict.
write_reading() {
    write_from mine.c -e "s/^#include <stdio.h>/&@#include <stdlib.h>@#include <string.h>/" \
        -e "s/^int main.*/& $1/" \
        -e "s/scanf(\"%5000s\", grid.row.) != 1/&@#ifndef __OPTIMIZE__@|| $2 != 1@#endif@/" -e "${3:-}"
    WIDTH="$(at sscanf): the width in the format allows"
}

# fits DECLARATIONS [FORMAT [SED_SCRIPT]]
fits() {
    write_reading "$1" "sscanf(grid[row], ${2:-\"%105s\"}, s)" "${3:-}"
    judges 0 "^Warning: $WIDTH .* enlarge the array first" '!past the end|outside'
}

# overflows DECLARATIONS FORMAT PLACE
overflows() {
    write_reading "$1" "sscanf(grid[row], \"$2\", $3)"
    judges 0 "^Warning: $(at sscanf): it writes past the end of .s.: .* Is there room for the whole" '!the width'
}

if has_sanitizers 'widths in scanf'; then
    CASE=tests/word_square/sample2.in # a side of 8
    expect 'a global array' fits 'static char s[105];'
    expect 'in Chinese' in_chinese 0 '^Warning: .*宽度偏大.*先把数组开大' '!越过|越界'
    expect 'a local array, and a set' fits 'char s[105];' '"%105[a-z]"'
    expect 'a filled array' fits "char s[105]; memset(s, '*', sizeof s);"
    expect 'with leftovers after it that look like text' fits \
        "char s[105]; memset(s, '*', sizeof s);@#ifndef __OPTIMIZE__@leave(s + 105);@#endif" '"%105s"' \
        's/^static int size;/& __attribute__((no_sanitize_address)) static void leave(char *gap) { for (int i = 0; i < 13; i++) gap[i] = i < 12 ? 85 : 0; }/'
    expect 'one from malloc, and a format that is put together' fits 'char *s = malloc(105);' '"%" "105" "s"'
    expect 'a width as small as a number' fits 'static char s[3];' '"%*7s%3s"'
    expect 'in a build that hides its names' fits 'static char s[105];' '"%105s"' \
        's/^static int size;/& inline int one(void) { return 1; }/'

    expect 'no room for the 0' overflows 'char s[8];' %100s s
    expect 'a row that starts at 1' overflows 'char s[9] = "";' %100s 's + 1'
    expect 'rows that start at 1' overflows 'static char s[8][20];' %19s 's[row + 1]'
    expect 'local ones, with no width' overflows 'char s[8][20] = {""};' %s 's[row + 1]'
    expect 'one character' overflows 'char s;' %1s '\&s'
    write_solution first.c <<'END'
#include <stdio.h>
char s[7];
int main(void) { return scanf("%*d %100s", s) != 1; }
END
    expect 'the first global variable' judges 1 'first.c:3: it writes past the end of .s.' '!the width'
    write_reading 'static int s;' 'sscanf("1", "%lld", \&s)'
    expect 'a number has no width' judges 0 'it writes past the end of .s.' '!the width'

    write_reading 'static char s[105]; volatile char few[1];' 'sscanf(grid[row], "%105s", s)' \
        's/^    return 0;/    few[size > 0] = 0; &/'
    is_last() { judges 0 "^Warning: $WIDTH" && grep '^Warning' "$TMP/stdout" | head -n 1 | grep 'index 1'; }
    expect 'a bad index is told first' is_last

    # aborts CODE PATTERN: after the report on the width.
    aborts() {
        write_reading 'static char s[105];' 'sscanf(grid[row], "%105s", s)' "s/^    return 0;/    $1 abort();/"
        is_told "$(at abort): with run-time checks on, it aborts$2: " "^Warning: $WIDTH"
    }
    expect "a later abort's message" aborts 'fputs("no luck", stderr);' ' after the message "no luck"'
    expect 'or its lack of one' aborts '' ''

    CASE=''
    write_reading 'static char s[100];' 'sscanf(grid[row], "%100s", s)'
    expect 'only the longest row overflows' judges 0 "^Warning: $(at sscanf): it writes past" '!the width'
    write_reading 'static char s[105], t[101];' 'sscanf(grid[row], "%105s", s)' \
        's/scanf("%5000s", grid.row.) != 1/scanf(" %5000[^\\n]", grid[row]) != 1 || !strcpy(t, grid[row])/'
    expect 'an overflow that needs CRLF' judges 0 "^Warning: .*CRLF.*past the end of .t." "^Warning: $WIDTH"
    write_changed bound.c 's/grid\[MAX_SIZE\]\[MAX_SIZE + 1\]/grid[100][101]/; s/%5000s/%101s/
        s/putchar(kept/if (column < 99) &/'
    expect 'beside a bound, at the largest size' is_told 'side of 100. Is a fixed size or bound' \
        "^Warning: $(at %101s): the width" '!Are its arrays|past the end'
fi

# shellcheck shell=sh
# An overrun array is called what its author calls it, whatever name the compiler gives it.
. tests/checks/helpers/judging.sh
PROBLEM=word_square CASE=tests/word_square/sample2.in # a side of 8

# The judged build leaves the overruns out, so that none changes the verdict.
cat >"$TMP/overruns" <<'END'
#include <string.h>
static volatile char seen;
static void overrun(int side, const char *text) {
#ifndef __OPTIMIZE__
    { static char row[8]; seen = *(row + side); }
    { static char row[8]; strcpy(row, text); }
    { const char *volatile str = "1234567"; seen = str[side]; }
#endif
}
END

if has_sanitizers 'names of overrun arrays'; then
    for SOL in "$TMP/mine.c" "$TMP/mine.cpp"; do
        [ "$SOL" = "$TMP/mine.c" ] || has_tools 'names of overrun arrays in C++' "${CXX:-c++}" || continue
        sed 's/^    return 0;/    overrun(size, grid[0]); &/' "tests/reference/$PROBLEM.c" |
            cat "$TMP/overruns" - >"$SOL"
        expect "$SOL: a static local, by its line" judges 0 "^Warning: $(at '+ side'): it reads past the end of .row.: "
        expect "$SOL: another, by a library call" says "^Warning: $(at strcpy): it writes past the end of .row.: "
        expect "$SOL: a string literal has no name" says "^Warning: $(at 'str[side]'): it reads outside an array: "
    done
fi

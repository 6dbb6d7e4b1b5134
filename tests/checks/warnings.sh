# shellcheck shell=sh disable=SC2016 # scripts in quotes
# What passes here and may fail on a judge: each draws its own warning only, and status 0.
. tests/checks/helpers/judging.sh

# warns PATTERN...
warns() {
    for pattern; do
        set -- "$@" "^Warning: .*$pattern"
        shift
    done
    judges 0 "$@" '!^Cause' && grep '^Warning' "$TMP/stdout" &&
        has_lines $# '^Warning'
}

write_script needs_lf 'tr "\r" "#" | "$reference"'
expect 'CRLF' warns 'CRLF.*/judge/lianliankan.crlf.in. CR .* is an unseen character.*scanf'
write_script needs_newline 'while read -r row; do echo "$row"; done | "$reference"'
expect 'no final newline' warns 'no final newline'
write_script needs_file '[ -p /dev/stdin ] || "$reference"'
expect 'a pipe' warns 'through a pipe'
write_script untidy 'echo debug >&2; "$reference" | sed "s/\$/ /"'
expect 'blanks and standard error' warns 'presentation error' 'standard error'
TASK=stress ROUNDS=2
expect 'make stress warns too' warns 'presentation error' 'standard error'
expect 'and then says no difference' [ "$(tail -n 1 "$TMP/stdout" | cut -c 1-13)" = 'No difference' ]
write_script rare '"$reference" | sed "s/^BAC$/BCA/"'
expect 'make stress tells of a pair that fails' warns 'WA on tests/lianliankan/[a-z_]*.in'
TASK=judge

write_changed habits.c -e '1s/^/#pragma GCC optimize(2)\
#include <stdlib.h>\
/' -e 's/^    int boards = 0;/& system("pause");/'
expect 'the pragma and system' warns 'habits.c:1: Luogu refuses' "$(at pause): .*.system."

echo '#include <stdio.h>' | write_solution mine.h
write_changed header.c 's/<string.h>/"mine.h"\
#include &/; s/<stdbool.h>/"stdbool.h"/'
expect "a header of one's own, and not the library's in quotes" warns "$(at mine.h) includes a file of your own"

mkdir -p "$TMP/include/bits" && touch "$TMP/include/bits/stdc++.h" "$TMP/include/bits/extc++.h"
write_changed mac.c 's|<string.h>|"bits/stdc++.h"\
#include <bits/extc++.h>\
#include &|'
write_compiler 'set -- -I "$here/include" "$@"'
expect "nor a judge's header that is found through -I" judges 0 '!^Warning'
CC=$REAL_CC

write_changed hidden.c 's|^    int boards = 0;|& /* system("pause"); */ if (boards) puts("system(1)");\
#ifndef ONLINE_JUDGE\
    freopen("in.txt", "r", stdin); system("pause");\
#endif|'
expect 'not in comments, strings or code that a judge leaves out' judges 0 '!^Warning'

if has_sanitizers 'warnings of a bad index'; then
    write_changed tight.c 's/board\[SIDE\]\[SIDE + 1\]/board[SIDE][SIDE]/; s/"%10s"/"%s"/'
    expect 'no room for the 0' warns "$(at '"%s"'): it writes past the end of .board.: .if .scanf"
    PROBLEM=monster_light
    write_changed large.c 's/^    int tail = 0;/& static volatile char seen[999]; tail = seen[rows * columns \/ 1001] * 0;/'
    expect 'a bad index at full size only' warns "$(at seen): index 999 is outside an array of length 999"
    PROBLEM=word_square
    write_changed gets.c -e 's/grid\[MAX_SIZE\]\[MAX_SIZE + 1\]/grid[100][101]/; s/"%d"/"%d "/' \
        -e 's/scanf("%5000s", grid\[row\]) != 1/!gets(grid[row])/; s/^static int size;/& char *gets(char *);/'
    expect 'an overflow that needs CRLF and the largest size' \
        judges 0 "^Warning: .*CRLF, .* at a side of 100: $(at '!gets'): it writes past the end of .grid."
    PROBLEM=lianliankan
fi

PROBLEM=word_square
write_changed fgets.c 's/"%d"/"%d "/; s/scanf("%5000s", grid\[row\]) != 1/!fgets(grid[row], 102, stdin)/'
expect 'CRLF at the largest size' warns 'CRLF.* a side of 100. Has each row room'
write_changed prints.c 's/"%d"/"%d "/; s/scanf("%5000s", grid\[row\]) != 1/!fgets(grid[row], size + 2, stdin)/; s/putchar(kept/printf("%c", kept/'
expect 'CRLF, read by lines' warns 'CRLF.*skips it. Does the CR stay'
write_changed getchar.c 's/scanf("%5000s", grid\[row\]) != 1/getchar() < 0 || !fread(grid[row], 1, (size_t)size, stdin)/'
expect 'CRLF, read by characters' warns 'CRLF.* Does reading by characters'
PROBLEM=lianliankan

# Only an optimiser drops the call of a function that is defined nowhere.
OPTIMISED_ONE='int nowhere(void); static int one(void) { int never = 0; return never ? nowhere() : 1; }'

# A fresh page of the stack holds zeros.
if can_set_locals 'right by luck'; then
    write_changed lucky.c 's/^    int boards = 0;/& volatile char far[1 << 16]; if (far[99]) return 0;/'
    expect 'right by luck' warns 'WA on tests/.* when local variables do not start as zero'

    PROBLEM=word_square CASE=tests/word_square/sample1.in
    # is_lucky NAME DEFINITION EXPRESSION: of the value 1, which links only when optimised.
    is_lucky() {
        write_solution "$1" <<END
#include <stdio.h>
$2
int main(void) {
    volatile char far[1 << 16];
    int size = 0;
    if (scanf("%d", &size) != $3 || far[99]) return 0;
    for (int cell = 1; cell <= size * size; cell++) fputs(cell % size ? "*" : "*\n", stdout);
    return 0;
}
END
        judges 0 '^Warning: .*when local variables do not start as zero'
    }
    expect 'in C that links only when optimised' is_lucky lucky.c "$OPTIMISED_ONE" 'one()'
    expect 'and in Chinese' in_chinese 0 '^Warning: .*局部变量'
    if has_tools 'right by luck in C++' "${CXX:-c++}"; then
        expect 'in such C++' is_lucky lucky.cpp '#include <algorithm>
struct Limit { static const int ONE = 1; };' 'std::min(9, Limit::ONE)'
    fi
    SOL=tests/reference/$PROBLEM.c
    write_compiler 'case $* in *Main.c*=pattern*) echo "$*" >>"$here/locals" ;; esac'
    is_not_optimised() { judges 0 && grep -q pattern "$TMP/locals" && lacks ' -O2 ' "$TMP/locals"; }
    expect 'one that links at once is not built again' is_not_optimised
    PROBLEM=lianliankan CASE='' CC=$REAL_CC
fi

# A compiler as new as Luogu's refuses these itself.
write_changed undeclared.c '/<string.h>/d'
run sh tests/tools/judge/start.sh judge
expect 'a missing #include' says "^(Warning|Cause): $(at memset): .memset. needs .#include <string.h>" '!choose'
write_changed untyped.c 's/^int main/main/'
run sh tests/tools/judge/start.sh judge
expect 'main without a type' says "^(Warning|Cause): $(at 'main('): Luogu.s GCC refuses" '!choose'
write_changed guess.c 's/^    int boards = 0;/    int boards; if (getchar() != 0) boards = ungetc(0, stdin) * 0; rewind(stdin);/; s/scanf("%d", &boards) != 1/boards || &/'
expect "a compiler's guess is not told" judges 0 '!no value'

if has_sanitizers 'a source that the checked build refuses'; then
    CASE=tests/lianliankan/sample.in
    write_changed optimised.c -e '1s/^/'"$OPTIMISED_ONE"' volatile char few[1];\
/' -e 's/^    int boards = 0;/& few[one()] = 0;/'
    expect 'one that links only when optimised' judges 0 "^Warning: $(at 'few[one'): index 1 is outside" '!^Skipped'
    SOL=tests/reference/$PROBLEM.c
    write_compiler 'case $* in *-fsanitize*Main.c*) exit 1 ;; esac'
    expect 'one that never builds so' judges 0 '^Skipped: .*this file does not build' '!compiler has no'
    expect 'in Chinese' in_chinese 0 '^Skipped: .*这个文件编译不过' '!编译器'
    write_compiler 'case $* in *-O1*) : >"$here/retried" ;; esac'
    is_built_once() { judges 0 '!^Skipped' && [ ! -f "$TMP/retried" ]; }
    expect 'one that builds at once is not built again' is_built_once
    CASE=''
fi

SOL=tests/reference/$PROBLEM.c
write_compiler 'case $* in *-fsanitize*) exit 1 ;; esac'
expect 'a compiler without sanitizers' judges 0 '^Skipped: .*sanitizers' '!^Warning'
write_compiler 'for word; do shift; case $word in -fsanitize*) ;; *) set -- "$@" "$word" ;; esac; done'
expect 'one that ignores their flags' judges 0 '^Skipped: .*compiler has no .*sanitizers' '!^Warning'
write_compiler 'case $* in *-fsanitize*Main.c*) exit 1 ;; *-fsanitize*) until [ "$1" = -o ]; do shift; done; echo __asan_init >"$2"; exit ;; esac'
expect 'the file is not blamed if an empty program does not start' judges 0 '^Skipped: .*sanitizers'
for fault in 'while :; do :; done' 'kill -s SEGV $$'; do
    printf '#!/bin/sh\n# __asan_init\n%s\n' "$fault" >"$TMP/never_starts" && chmod +x "$TMP/never_starts"
    write_compiler 'case $* in *-fsanitize*) until [ "$1" = -o ]; do shift; done; exec cp "$here/never_starts" "$2" ;; esac'
    expect "a sanitizer that does '$fault' before main" judges 0 '^Skipped: .*sanitizers' '!^Warning'
done
# With no limit on its stack, a sanitizer may not start.
printf '#!/bin/sh\n# __asan_init\n[ "$(ulimit -s)" != unlimited ]\n' >"$TMP/never_starts"
expect 'a sanitizer that needs a limit on its stack' judges 0 '!^Skipped'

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
        [ "$(grep -c '^Warning' "$TMP/stdout")" -eq $# ]
}

write_script needs_lf 'tr "\r" "#" | "$reference"'
expect 'CRLF' warns 'CRLF.*/judge/lianliankan.crlf.in'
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
/' -e 's/^    int boards = 0;/& if (boards) system("pause");/'
expect 'the pragma and system' warns 'habits.c:1: Luogu refuses' 'habits.c:7[0-9]: .*`system`'

write_changed hidden.c 's|^    int boards = 0;|& /* system("pause"); */ if (boards) puts("system(1)");\
#ifndef ONLINE_JUDGE\
    freopen("in.txt", "r", stdin); system("pause");\
#endif|'
expect 'not in comments, strings or code that a judge leaves out' judges 0 '!^Warning'

if has_sanitizers 'warnings of a bad index'; then
    write_changed tight.c 's/board\[SIDE\]\[SIDE + 1\]/board[SIDE][SIDE]/; s/"%10s"/"%s"/'
    expect 'no room for the 0' warns 'tight.c:79: it writes past the end of `board`: `if \(scanf'
    PROBLEM=monster_light
    write_changed large.c 's/^    int tail = 0;/& static volatile char seen[999]; tail = seen[rows * columns \/ 1001] * 0;/'
    expect 'a bad index at full size only' warns 'large.c:26: index 999 is outside an array of length 999'
    PROBLEM=lianliankan
fi

printf '#!/bin/sh\ncase $* in *-fsanitize*) exit 1 ;; esac\nexec %s "$@"\n' "${CC:-cc}" >"$TMP/plain-cc"
chmod +x "$TMP/plain-cc"
export CC="$TMP/plain-cc"
SOL=tests/reference/$PROBLEM.c
expect 'a compiler without sanitizers' judges 0 '^Skipped: .*sanitizers' '!^Warning'

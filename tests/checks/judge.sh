# shellcheck shell=sh disable=SC2016,SC2153 # scripts in quotes; PROBLEM and PROBLEMS are both meant
# make judge: what it says it judges, on which cases, and every verdict but those of the limits.
. tests/checks/helpers/judging.sh

line_is() { sed -n "$1p" "$TMP/stdout" | grep -Eq -- "$2" || { head -n 3 "$TMP/stdout" && false; }; }

has_full_size_case() {
    sed -n 's/^AC .* s  \(.*judge\/.*\.in\)$/\1/p' "$TMP/stdout" | xargs grep -qx "$1"
}

for PROBLEM in $PROBLEMS; do
    SOL=tests/reference/$PROBLEM.c
    expect "the $PROBLEM reference" judges 0 '^([0-9]+) of [0-9]+ cases AC$' '!^(Warning|Cause|Left out|Note)' \
        '^Peak: [0-9.]+ s, [0-9.]+ MB$'
    expect 'a sample comes first' line_is 2 "^AC +[0-9.]+ s  tests/$PROBLEM/sample"
    case $PROBLEM in
    lianliankan) full=10 limits='1 s \(assumed\), 128 MB \(assumed\)' ;;
    word_square) full=100 limits='1 s, 125 MB' ;;
    monster_light) full='1000 1000' limits='5 s, 512 MB' ;;
    *) continue ;;
    esac
    expect 'the first line' line_is 1 "^Judging $SOL \(C99\)\. Limits: $limits\.\$"
    expect "$PROBLEM has generated cases of full size" has_full_size_case "$full"
done

PROBLEM=lianliankan SOL='' TIME_LIMIT=2.5 MEMORY_LIMIT=64
expect 'our own solver' judges 0 'cases AC' '!^Warning'
expect 'it ends by saying so' line_is '$' '^Note: this was our own solver.* SOL='
expect 'it says so' line_is 1 '^No SOL .* our own solver, src/lianliankan.c .* Limits: 2.5 s, 64 MB\.$'

for TIME_LIMIT in soon 0 0.0 -1 1e3 1000000; do
    expect "TIME_LIMIT=$TIME_LIMIT" judges 2 'TIME_LIMIT must be .* above 0 and below 1000000'
done
TIME_LIMIT=''
for MEMORY_LIMIT in 1G 1000000; do
    expect "MEMORY_LIMIT=$MEMORY_LIMIT" judges 2 'MEMORY_LIMIT must be .* from 1 to 999999'
done
MEMORY_LIMIT='' STD=modern
expect 'a bad STD' judges 2 'STD must be'
STD=c77 SOL=tests/reference/$PROBLEM.c
expect 'a STD that the compiler lacks' judges 2 'does not take -std=c77' '!^(CE|Cause)'
STD='' SOL=missing.c
expect 'a missing SOL' judges 2 "no file 'missing.c'. It was looked for in /."
echo 'begin end.' | write_solution mine.pas
SOL="$TMP/my folder/mine.pas"
chmod +x "$SOL"
expect 'an unknown suffix, even with the run bit' judges 2 'Name it .c, .cpp, .py or .java'
for name in work.zip work Main.class; do
    write_solution "$name" </dev/null
    printf 'PK\003\004\000(' >"$SOL" && chmod +x "$SOL"
    expect "nor is $name a program" judges 2 'no program that runs here' '!^RE '
done
write_changed source '' && chmod +x "$SOL"
expect 'nor C without its suffix' judges 2 'no program that runs here'
write_script bare '"$reference"'
sed 1d "$SOL" >"$SOL.sh" && cat "$SOL.sh" >"$SOL" && chmod +x "$SOL.sh"
for SOL in "$SOL" "$SOL.sh"; do
    expect 'a script without #!' judges 0 'cases AC'
done

# has_first_line TEXT STATUS PATTERN...: the text may hold printf's backslash escapes.
has_first_line() {
    { printf '%b\n' "$1" && cat "$TMP/my folder/bare"; } >"$SOL"
    shift
    judges "$@"
}
for line in '#!/bin/sh' '#!/usr/bin/env sh' '#!/bin/sh -e'; do
    expect "$line" has_first_line "$line" 0
    expect "$line with CRLF" has_first_line "$line\\r" 2 'ends in CRLF' '!cases AC'
done
for line in '#!/no/such/shell' '#!/usr/bin/env no_such_shell' '#!/'; do
    expect "$line" has_first_line "$line" 2 'names no program' '!cases AC'
done

write_solution "it's broken.c" <<'END'
int main(void) { return undeclared_name; }
END
expect 'CE' judges 1 "^CE  .*it's broken.c" "it's broken.c:1:.*undeclared_name" '!Main\.c'

# does_not_compile PATTERN SED_ARGUMENT...
does_not_compile() {
    pattern=$1
    shift
    write_changed broken.c "$@"
    is_told "$pattern" '^CE ' 'error'
}
expect 'Chinese punctuation' does_not_compile '`；` .* `;`' 's/boards = 0;/boards = 0；/'
expect 'a Windows header' does_not_compile '`conio.h` .*Windows' 's/<string.h>/<conio.h>/'
expect 'a Windows function' does_not_compile '`scanf_s` .*Windows' 's/scanf/scanf_s/'
expect 'a missing ;' does_not_compile 'Is a `;` missing' 's/boards = 0;/boards = 0/'
expect 'a missing ; after a call' does_not_compile 'Is a `;` missing' 's/solve();/solve()/'
expect 'a missing } at the end' does_not_compile 'Is a `}` missing' '$d'
expect 'an undeclared name' does_not_compile 'bords.*This name is not known here' 's/boards-- >/bords-- >/'
expect "a warning's echo is no error" does_not_compile 'Is a `;` missing' \
    's/solve();/solve()/; s/^ *visited.row..column. = true;/printf("error: %s with signal", row);/'
expect 'an empty file' does_not_compile 'the file is empty' d
expect 'no main' does_not_compile 'no `main`' 's/int main/int mian/'
if has_tools 'C++ saved as .c' "${CXX:-c++}"; then
    expect 'C++ saved as .c' does_not_compile 'does as C\+\+' 's/<stdio.h>/<cstdio>/'
fi
write_changed comment.c 's|boards = 0;|boards = nothing; // 注释，不是代码|'
expect 'punctuation in a comment is no cause' judges 1 '^CE ' '!only looks'

write_script "$(printf 'a\033[2Jb')" '"$reference"'
expect 'a control character in a name' judges 0 'a\\x1B\[2Jb' "!$(printf '\033')"
SOL=$SOL.gone
expect 'and in that of a missing file' judges 2 'a\\x1B\[2Jb' "!$(printf '\033')"

write_script crash 'kill -s SEGV $$'
expect 'RE' judges 1 '^RE ' '^ +segmentation fault$' '^0 of' '^Cause: the reason was not found. Here it crashes'
expect 'only three failures have details' has_lines 3 '^ .*segmentation'

write_script status '"$reference"; exit 3'
expect 'a bad exit status' judges 1 '^RE ' '^ +exit status 3' '^Cause: the answer here is right, but the exit'

write_script reversed '"$reference" | sed "s/^BAC$/BCA/"'
expect 'WA' judges 1 '^WA .*restart_from_a.in' 'line 1, column 2' 'expected: BAC' 'found: +BCA'
expect 'its input is saved, and fails' [ "$("$SOL" <"$TMP/judge/lianliankan.in")" = BCA ]

# It fails on three whole files only, so nothing can be shrunk. The smallest is run second.
for name in sample both_cells_open ten_boards; do tr -d '\n' <"tests/$PROBLEM/$name.in" >"$TMP/$name.fails"; done
write_script three 'cat >"$here/given"
for file in "$here"/*.fails; do tr -d "\r\n" <"$here/given" | cmp -s "$file" - && exit 3; done
"$reference" <"$here/given"'
expect 'three failures' judges 1
expect 'the smallest is shown' same "tests/$PROBLEM/both_cells_open.in" "$TMP/judge/$PROBLEM.in"

write_script unended 'printf %s "$("$reference")"'
expect 'no final newline' judges 0 'cases AC' '!^Warning'

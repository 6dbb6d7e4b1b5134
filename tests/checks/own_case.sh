# shellcheck shell=sh disable=SC2016 # scripts in quotes
# make judge CASE=, and pairs that a user adds.
. tests/checks/helpers/judging.sh

for folder in tests/checks/ordinary/*; do
    PROBLEM=${folder##*/} SOL=$BUILD/reference/${folder##*/}
    for CASE in "$folder"/*.in; do
        case ${CASE##*/} in
        blanks* | cr.in | crlf.in | ctrl_z.in | no_final* | rows_on* | utf*)
            expect "$CASE is judged" judges 0 '^1 of 1 cases AC' '!^(Note|Warning|Left)'
            ;;
        *) expect "$CASE is refused" judges 2 'does not allow. At line [0-9]+: expected .*, found ' '!^Judging' ;;
        esac
    done
done

# refuses PROBLEM INPUT PATTERN
refuses() {
    PROBLEM=$1 CASE=$TMP/bad.in SOL=''
    printf '%b' "$2" >"$CASE"
    expect "$1: $3" judges 2 "$3"
}
rest=$(repeat 8 '..........\n')
refuses monster_light '101\n' 'line 1: expected the number of cases .1 to 100., found `101`'
refuses monster_light '1\r\n\r1 1001\n' 'line 3: expected a size .1 to 1000., found `1001`'
refuses monster_light '1\n2 2\nY0\nYy\n' 'line 4: expected one of 0#YHFR in column 2, found `y`'
refuses monster_light '1\n1 2\nY0\n1 1\n' 'line 4: expected nothing after the last case'
refuses monster_light '1\n1 2\nY0\0302\0240\n' 'line 3: .*no-break-space'
refuses word_square '6\n' 'line 1: expected a size .7 to 100.'
refuses word_square '7\nyizhong\n' 'line 3: expected a row of 7 cells.* the end of the input'
refuses lianliankan "1\nAA........\n$rest\n..A.......\n" 'line 11: expected each letter on exactly two cells.*`A`'
refuses lianliankan "1\n..........\nBB........\n$rest" 'line 3: .*none skipped.*`B`'
CASE=$TMP/none.in
expect 'a missing CASE' judges 2 'CASE: there is no file'
CASE=tests/lianliankan
expect 'a folder as CASE' judges 2 'is a folder. Give one input file'
CASE=$TMP/d.in
cp tests/lianliankan/sample.in "$CASE" && mkdir "$TMP/d.out"
expect 'a folder named like its answer' judges 0 '^1 of 1 cases AC'
CASE=tests/lianliankan/sample_as_printed.in
expect 'our misprinted sample, when it is asked for' judges 2 '^Left out: .* At line 2: .*…'
CASE=tests/lianliankan/sample.in TASK=stress
expect 'make stress takes no CASE' judges 2 'CASE is for make judge'
TASK=judge

CASE="$TMP/my folder/测试 1.in"
{ printf '\357\273\277' && to_crlf <tests/lianliankan/sample.in; } >"$CASE"
printf 'DCABEF\r\nD\r\n' >"${CASE%.in}.ans"
write_script records '[ -f "$here/given" ] || { tee "$here/given" | "$reference"; exit; }; "$reference"'
expect 'an answer that is not ours' judges 0 '^Note: line 2 of .*测试 1.ans is `D`, but our answer is `My God!`'
gets_it_as_saved() { to_crlf <tests/lianliankan/sample.in | same - "$TMP/given"; }
expect 'its line ends reach the solution, and its byte order mark does not' gets_it_as_saved
rm "${CASE%.in}.ans"

write_script needs_lf 'tr "\r" "#" | "$reference"'
expect 'CRLF is the fault' is_told 'fails when lines end in CRLF, as they do in this file' '^0 of 1 '
expect 'and the case is shrunk with it' [ "$(sed 1q "$TMP/judge/$PROBLEM.in")" = "$(printf '1\r')" ]
CASE=tests/checks/ordinary/lianliankan/no_final_newline.in
write_script needs_newline 'while read -r row; do echo "$row"; done | "$reference"'
expect 'the last line end is the fault' is_told 'last line of this file has no line end'
CASE=tests/checks/ordinary/lianliankan/blanks_and_empty_lines.in
write_script needs_no_blank 'tr " " "#" | "$reference"'
expect 'blanks are the fault' is_told 'extra blanks or empty lines'
CASE=tests/lianliankan/ten_boards.in
write_wrong tests/checks/wrong/lianliankan/one_pass.sed
expect 'a rule is the fault' is_told 'B can go and then A' '^0 of 1 '

# The build with sanitizers would never end, and so is stopped long before 4 times the limit.
PROBLEM=monster_light CASE=$TMP/large.in TIME_LIMIT=100 SOL=tests/reference/monster_light.c
generate monster_light close 1 1 200 200 >"$CASE"
expect 'a large case says what it skips' judges 0 '^Skipped: further runs for warnings'
if has_sanitizers 'a large case'; then
    printf '#!/bin/sh\n# __asan_init\nif read -r _; then while :; do :; done; fi\n' >"$TMP/spins" && chmod +x "$TMP/spins"
    write_compiler 'case $* in *-fsanitize*) until [ "$1" = -o ]; do shift; done; exec cp "$here/spins" "$2" ;; esac'
    expect 'and does not wait for its checked run' judges 0 '^Skipped: most of the search for a bad index'
    CC=$REAL_CC
fi
PROBLEM=lianliankan TIME_LIMIT=''

# A copy of the project's folders, with three more pairs.
mkdir -p "$TMP/copy/tests/$PROBLEM"
ln -s "$PWD/tests/tools" "$TMP/copy/tests/tools"
to_crlf <tests/lianliankan/sample.in >"$TMP/copy/tests/$PROBLEM/crlf.in"
cp tests/lianliankan/sample.out "$TMP/copy/tests/$PROBLEM/crlf.out"
cp tests/lianliankan/sample.in "$TMP/copy/tests/$PROBLEM/mistaken.in"
echo 11 >"$TMP/copy/tests/$PROBLEM/many.in"
echo A | tee "$TMP/copy/tests/$PROBLEM/many.out" >"$TMP/copy/tests/$PROBLEM/mistaken.out"
in_copy() (
    BUILD=$(cd "$BUILD" && pwd) TMP=$(cd "$TMP" && pwd) CASE='' SOL=''
    RESULTS=$TMP
    cd "$TMP/copy" && judges "$@"
)
expect 'added pairs' in_copy 0 '^AC .*crlf.in' '^Note: line 1 of .*mistaken.out' '^Left out: .*many.in.* At line 1: '

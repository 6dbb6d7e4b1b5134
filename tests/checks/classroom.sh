# shellcheck shell=sh disable=SC2153 # PROBLEM and PROBLEMS are both meant
# A folder of submissions, and data to upload.
. tests/checks/helpers/judging.sh

PROBLEM=word_square TIME_LIMIT=0.2
write_changed '-a right one.c' ''
SOL="$TMP/my folder"
expect 'a folder that is all AC' judges 0 '^-a right one.c +AC +([0-9]+)/[0-9]+$'

write_changed "b's \$(odd)
name.c" -f tests/checks/wrong/word_square/direction_missing.sed
write_changed c_broken.c 's/^    return 0;/    return nothing;/'
write_changed d_loops.c 's/^    return 0;/    for (volatile int n = size; n == 64;) {} return 0;/'
write_changed '张三.c' ''
write_solution notes.txt </dev/null
SOL="$TMP/my folder"
expect 'a mixed folder' judges 1 '^-a right one.c +AC ' '^张三.c +AC ' \
    '^b.s ..odd.\\x0Aname.c +WA +[0-9]+/[0-9]+  .*it misses words that run up-right' \
    '^c_broken.c +CE +0/[0-9]+  c_broken.c:[0-9]+: .*nothing' '^Left out: notes.txt' \
    '^d_loops.c +TLE .*\(The case: .*planted_1_64.in\.\)$' '^2 of 6 files AC$'
expect 'one line a file' has_lines 6 '^[^L].* [0-9]*/[0-9]'

SOL=$TMP/class
mkdir -p "$SOL/李四/week 3" "$SOL/wang" "$SOL/empty"
ln -s .. "$SOL/wang/loop"
sed 's/^int main/#pragma GCC optimize(2)\
&/' "tests/reference/$PROBLEM.c" >"$SOL/wang/a.c"
sed -f tests/checks/wrong/word_square/word_misspelt.sed "tests/reference/$PROBLEM.c" >"$SOL/李四/week 3/a.c"
expect 'a folder for each student' judges 1 '^wang/a.c {9}AC +[0-9/]+  Warning: a.c:[0-9]+: Luogu' \
    '^李四/week 3/a.c  WA ' '^Left out: empty/, which is an empty folder' \
    '^Left out: wang/loop, which is a link to a folder'

# No rule explains a `q`. The sample can be shrunk; a grid with nothing on it cannot.
SOL=$TMP/unexplained && mkdir "$SOL"
sed "s/: '[*]'/: 'q'/" "tests/reference/$PROBLEM.c" >"$SOL/a.c"
expect 'a row sends nobody to another case' judges 1 '^a.c +WA .*not found.*judged alone' '!Run your program'
CASE=$TMP/plain.in
{ echo 7 && repeat 7 'xxxxxxx\n'; } >"$CASE"
expect 'but does to the one that it describes' judges 1 "^a.c +WA .*not found.*Run your program with .< $CASE"
CASE=''

# What goes wrong with one file is its row, and standard output has them all.
SOL=$TMP/trouble TIME_LIMIT=''
mkdir -p "$SOL/.git" && touch "$SOL/.DS_Store" "$SOL/x.c.txt" "$SOL/x.zip" "$SOL/e_empty.c"
echo 'int puts(const char *), raise(int); int main(void) { return raise(25); }' >"$SOL/a_stopped.c"
cat >"$SOL/b_long_name.c" <<END
#include <stdio.h>
int main(void) { return !freopen("$(repeat 300 x)", "r", stdin); }
END
sed 's/scanf("%5000s", grid\[row\]) != 1/getchar() < 0 || !fread(grid[row], 1, (size_t)size, stdin)/' \
    "tests/reference/$PROBLEM.c" >"$SOL/c_lf_only.c"
printf '#include <stdio.h>\nint main(void) { fopen("/mine/in.txt", "r"); return 0; }\n' >"$SOL/b_distant.c"
marks_all() { run sh tests/tools/judge/start.sh judge && status_is 2 && says "$@"; }
expect 'no file stops a folder, or goes unnamed' marks_all '^a_stopped.c +skip .*No verdict: .*limit on files' \
    '^b_long_name.c +RE ' '^e_empty.c +CE .*the file is empty' '^x.c.txt +skip .*Left out: not a C' \
    '^x.zip +skip ' '^Left out: hidden files and folders: 2\.$' '^1 of 7 files AC$' \
    '^b_distant.c +WA .* Warning: b_distant.c:2 has a call that opens'
expect "a row's warning names its case" says "^c_lf_only.c +AC .*Warning: we changed the line ends of tests/$PROBLEM/[a-z0-9_]*\\.in to CRLF"
notes_above_total() { tail -n 2 "$TMP/stdout" | head -n 1 | grep "^Note: $1"; }
expect 'a note counts what was judged' notes_above_total '4 judged, and 3 not'
rm "$SOL"/[abe]_*.c
expect 'files that are left out do not fail it' judges 0 '^1 of 3 files AC$'

SOL=$TMP/empty_handed && mkdir "$SOL" && : >"$SOL/a.zip"
expect 'a folder without sources' judges 2 'no C, C\+\+, Python or Java file' '^a.zip +skip '
mkdir "$SOL/__MACOSX" && touch "$SOL/__MACOSX/._x.c" "$SOL/x.c.txt" "$SOL/Thumbs.db" "$SOL/x.h" "$SOL/report.docx"
ln -s nowhere "$SOL/bob.c"
touch "$SOL/a.c.o" "$SOL/a.cpp.exe" "$SOL/hw.c.docx"
expect 'each reason is true, and advises if it may be work' judges 2 '^a.zip .*Unpack it' '^x.c.txt .*rename it to x.c\.$' \
    '^Thumbs.db .*Java file\.$' '^x.h .*: a header' '^report.docx .*If it holds a solution' \
    '^a.c.o .*Java file\.$' '^a.cpp.exe .*Java file\.$' '^hw.c.docx .*If it holds a solution' \
    '^__MACOSX/ .*only hidden files' '^bob.c .*: a link to a file that is not there'

# Root reads any folder, unless it gives that up. BusyBox's setpriv cannot.
[ "$(id -u)" -ne 0 ] || THROUGH='/usr/bin/setpriv --bounding-set=-dac_override,-dac_read_search'
mkdir "$TMP/closed" && : >"$TMP/closed/a.c" && chmod 0 "$TMP/closed"
if $THROUGH true && ! $THROUGH ls "$TMP/closed" >/dev/null 2>&1; then
    for SOL in "$TMP/closed" "$TMP/closed/a.c"; do
        expect 'a folder that cannot be read' judges 2 "closed' cannot be read" '!there is no'
    done
else
    skip 'a folder that cannot be read: this user reads them all'
fi
chmod 700 "$TMP/closed"
THROUGH=''

SOL=$TMP/one && mkdir "$SOL" && cp "tests/reference/$PROBLEM.c" "$SOL/a.c"
CC=no_such_compiler
expect 'a missing compiler judges nothing' judges 1 '^a.c +skip ' '^Note: 0 judged, and 1 not' '!^\[1/1'
# As on a full disk, the judge cannot write, and a message that it wrote to a file would be lost.
# Only a call with Main.c runs in the judge's own folder.
write_compiler 'case $* in *Main.c*) rm -f ../trouble; mkdir -p found/taken ;; esac'
expect 'a row says why judging broke off' judges 2 '^a.c +skip .*broke off\. .*/found: '
CC=$REAL_CC
if has_tools 'progress' script; then
    run at_terminal "sh tests/tools/judge/start.sh judge >'$TMP/marks'"
    expect 'a terminal is shown progress' stream_is stdout '[1/1] a.c\n'
    expect 'and the file is not' lacks '1/1]' "$TMP/marks"
fi
TASK=stress
expect 'make stress takes no folder' judges 2 'takes one file'

# The pairs are numbered from 1 with nothing beside them, and the reference passes each.
is_uploadable() {
    number=0
    while [ -f "$data/$((number + 1)).in" ]; do
        number=$((number + 1))
        "$BUILD/reference/$PROBLEM" <"$data/$number.in" | same "$data/$number.out" - || return
    done
    set -- "tests/$PROBLEM"/sample*.in
    says "^Wrote $number pairs" && same "$1" "$data/1.in" &&
        [ "$(find "$data" ! -type d | wc -l)" -eq $((2 * number)) ] &&
        [ "$(cat "$data"/* | wc -c)" -le 50000000 ] # Luogu's limit for the zip
}

TASK=data SOL=''
for PROBLEM in $PROBLEMS; do
    data=$TMP/data/$PROBLEM
    expect "make data for $PROBLEM" judges 0
    expect 'a judge can take it' is_uploadable
done

cases=$(find "$TMP/data/monster_light" -name '*.in' | wc -l)
expect "2 s a case of monster_light fits Hydro's 60 s" [ $((2 * cases)) -le 60 ]
expect "the manual's total allows 5 s a case" grep -q "total_time_limit. to $((5 * cases))\." tests/README.md

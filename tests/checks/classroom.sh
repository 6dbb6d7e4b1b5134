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
    '^c_broken.c +CE +0/[0-9]+  c_broken.c:[0-9]+: .*nothing' '^d_loops.c +TLE ' '^Left out: notes.txt'
expect 'one line a file' [ "$(grep -vc '^Left out' "$TMP/stdout")" -eq 5 ]

SOL=$TMP/class
mkdir -p "$SOL/李四/week 3" "$SOL/wang" "$SOL/empty"
ln -s .. "$SOL/wang/loop"
sed 's/^int main/#pragma GCC optimize(2)\
&/' "tests/reference/$PROBLEM.c" >"$SOL/wang/a.c"
sed -f tests/checks/wrong/word_square/word_misspelt.sed "tests/reference/$PROBLEM.c" >"$SOL/李四/week 3/a.c"
expect 'a folder for each student' judges 1 '^wang/a.c {9}AC +[0-9/]+  Warning: a.c:[0-9]+: Luogu' \
    '^李四/week 3/a.c  WA ' '^Left out: empty/,' '^Left out: wang/loop,'
SOL=tests/checks/wrong
expect 'a folder without sources' judges 2 'no C, C\+\+, Python or Java file'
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
    mkdir -p "$data" && : >"$data/999.in"
    expect "make data for $PROBLEM" judges 0
    expect 'a judge can take it' is_uploadable
done

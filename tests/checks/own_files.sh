# shellcheck shell=sh disable=SC2016,SC2030,SC2031 # scripts in quotes; a subshell with its own build
# No tool deletes or overwrites a file that it did not write.
. tests/checks/helpers/judging.sh

plant() { mkdir -p "${1%/*}" && echo mine >"$1"; }
is_kept() { for file; do grep -qx mine "$file" || return; done; }

TASK=data data=$TMP/data/$PROBLEM
plant "$data/2024_mine.in" && plant "$data/999.in" && plant "$data/2.out"
expect 'make data refuses a file in its way' judges 2 '/2\.out is in the way.* cannot tell whose' \
    "Move the whole folder $data elsewhere"
expect 'and writes nothing' [ ! -f "$data/1.in" ]
rm "$data/2.out"
expect 'make data beside other files' judges 0
expect 'they stay' is_kept "$data/2024_mine.in" "$data/999.in"
next=$(($(sed -n 's/^Wrote \([0-9]*\) .*/\1/p' "$TMP/stdout") + 1))
echo ours | tee "$data/$next.in" >"$TMP/.written/data%$PROBLEM%$next.in"
echo 'of a suite with one case less' | tee "$data/3.in" >"$TMP/.written/data%$PROBLEM%3.in"
expect 'make data again, over cases that were numbered otherwise' judges 0
expect 'its own stale file goes' [ ! -f "$data/$next.in" ]

TASK=judge saved=$TMP/judge/$PROBLEM
write_script wrong '"$reference" | sed "s/^BAC$/BCA/"'
expect 'a failure is saved' judges 1 "saved as $saved\\.in\\.\$"
write_script worse 'echo 42'
cp "$saved.in" "$TMP/first"
CASE=$TMP/judge/../judge/$PROBLEM.in
expect 'the saved input as CASE' judges 1 "saved as $saved\\.2\\.in\\.\$" '^Note: .* given as CASE'
expect 'is not overwritten' same "$TMP/first" "$saved.in"
CASE=''
expect 'without CASE it is ours to replace' judges 1 "saved as $saved\\.in\\.\$"
plant "$saved.out"
expect 'an answer that was edited' judges 1 "saved as $saved\\.2\\.in\\.\$" "^Note: $saved.out is kept, since it was changed"
TASK=stress
plant "$TMP/stress/$PROBLEM.in"
expect 'make stress' judges 1 "saved as $TMP/stress/$PROBLEM\\.2\\.in\\. " '^Note: .* cannot tell whose' '!was changed'
TASK=judge
plant "$saved.crlf.in"
write_script needs_lf 'tr "\r" "#" | "$reference"'
expect "a warning's input" judges 0 'crlf\.2\.in\. .*crlf\.in is kept'
expect 'they all stay' is_kept "$saved.out" "$TMP/stress/$PROBLEM.in" "$saved.crlf.in"

# As if data/ and stress/ were links to another disk.
on_two_disks() (
    rebuild_judge saved rename rename_on_one_disk two_disks || exit
    export RESULTS="$BUILD"
    write_script worse 'echo 42'
    TASK=stress && judges 1 '^Input:' && [ -s "$BUILD/stress/$PROBLEM.in" ] &&
        TASK=data && judges 0 && same "tests/$PROBLEM/sample.in" "$BUILD/data/$PROBLEM/1.in"
)
expect 'folders on another disk' on_two_disks

# A build of its own, with copies of the programs.
usual=$BUILD
export BUILD="$TMP/build" RESULTS="$TMP/build"
for part in statement generate reference decode online_judge; do
    mkdir -p "$BUILD/$part" && cp "$usual/$part/$PROBLEM" "$BUILD/$part"
done
mkdir -p "$BUILD/judge/$PROBLEM" "$BUILD/.written" && : >"$BUILD/judge/$PROBLEM/complete"
plant "$BUILD/judge/$PROBLEM.in" && plant "$BUILD/judge/$PROBLEM.out"
echo old | tee "$BUILD/judge/$PROBLEM.2.in" >"$BUILD/.written/judge%$PROBLEM.2.in"
write_script worse 'echo 42'
expect 'a pair with no record is kept, and a file with one is ours' judges 1 "saved as $BUILD/judge/$PROBLEM\\.2\\.in\\.\$"

generated=$BUILD/judge/$PROBLEM/chain_1_10 SOL=''
cp "$generated.in" "$TMP/ours" && cp "tests/$PROBLEM/sample.in" "$generated.in"
expect 'a generated case that was edited' judges 0 "^AC .* $generated\\.2\\.in\$" "^Note: $generated.in is kept, since it was changed"
expect 'ours is beside it' same "$TMP/ours" "$generated.2.in"
CASE=$generated.in
expect 'it works as CASE' judges 0 '^1 of 1 cases AC'
CASE='' TASK=stress ROUNDS=1
rmdir "$BUILD/stress" && plant "$BUILD/stress"
write_script worse 'echo 42'
expect 'a file in place of a folder' judges 1 '^Note: cannot write in .*/stress, ' "saved as $BUILD/.scratch/stress/"

set -- mine.c tools/mine.o "bench/${PROBLEM}_mine.in" elsewhere/home/notes test/pairs/log
for name; do plant "$BUILD/$name"; done
run "${MAKE:-make}" clean BUILD="$BUILD"
expect 'make clean says what it keeps, and why' says "^Kept $generated.in, since it was changed" \
    'cannot tell whose they are.* delete the folder by hand' '^mine.c$'
expect 'it calls nothing else changed' has_lines 1 changed
expect 'it keeps the edit' same "tests/$PROBLEM/sample.in" "$generated.in"
set -- "$@" stress "judge/$PROBLEM.in" "judge/$PROBLEM.out"
for name; do expect "it keeps $name" is_kept "$BUILD/$name"; done
expect 'and only those, the edit and the empty file' [ "$(find "$BUILD" -type f | wc -l)" -eq $(($# + 2)) ]

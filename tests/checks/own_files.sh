# shellcheck shell=sh disable=SC2016 # scripts in quotes
# No tool deletes or overwrites a file that it did not write.
. tests/checks/helpers/judging.sh

plant() { mkdir -p "${1%/*}" && echo mine >"$1"; }
is_kept() { for file; do grep -qx mine "$file" || return; done; }

TASK=data data=$TMP/data/$PROBLEM
plant "$data/2024_mine.in" && plant "$data/999.in" && plant "$data/2.out"
expect 'make data refuses a file in its way' judges 2 '/2\.out is in the way'
expect 'and writes nothing' [ ! -f "$data/1.in" ]
rm "$data/2.out"
expect 'make data beside other files' judges 0
expect 'they stay' is_kept "$data/2024_mine.in" "$data/999.in"
next=$(($(sed -n 's/^Wrote \([0-9]*\) .*/\1/p' "$TMP/stdout") + 1))
echo ours | tee "$data/$next.in" >"$TMP/.written/data%$PROBLEM%$next.in"
expect 'make data again' judges 0
expect 'its own stale file goes' [ ! -f "$data/$next.in" ]

TASK=judge saved=$TMP/judge/$PROBLEM
write_script wrong '"$reference" | sed "s/^BAC$/BCA/"'
expect 'a failure is saved' judges 1 "saved as $saved\\.in\\.\$"
write_script worse 'echo 42'
cp "$saved.in" "$TMP/first"
CASE=$TMP/judge/../judge/$PROBLEM.in
expect 'the saved input as CASE' judges 1 "saved as $saved\\.2\\.in\\.\$"
expect 'is not overwritten' same "$TMP/first" "$saved.in"
CASE=''
expect 'without CASE it is ours to replace' judges 1 "saved as $saved\\.in\\.\$"
plant "$saved.out"
expect 'an answer that was edited' judges 1 "saved as $saved\\.2\\.in\\.\$"
TASK=stress
plant "$TMP/stress/$PROBLEM.in"
expect 'make stress' judges 1 "saved as $TMP/stress/$PROBLEM\\.2\\.in\\. "
TASK=judge
plant "$saved.crlf.in"
write_script needs_lf 'tr "\r" "#" | "$reference"'
expect "a warning's input" judges 0 'crlf\.2\.in'
expect 'they all stay' is_kept "$saved.out" "$TMP/stress/$PROBLEM.in" "$saved.crlf.in"

# A build of its own, with copies of the programs.
usual=$BUILD
export BUILD="$TMP/build" RESULTS="$TMP/build"
for part in statement generate reference decode online_judge; do
    mkdir -p "$BUILD/$part" && cp "$usual/$part/$PROBLEM" "$BUILD/$part"
done
mkdir -p "$BUILD/judge/$PROBLEM" && : >"$BUILD/judge/$PROBLEM/complete"
echo old >"$BUILD/judge/$PROBLEM.in" && echo old >"$BUILD/judge/$PROBLEM.out"
write_script worse 'echo 42'
expect 'what a build without copies saved is ours' judges 1 "saved as $BUILD/judge/$PROBLEM\\.in\\.\$"
generated=$BUILD/judge/$PROBLEM/chain_1_10.in
plant "$generated" && touch -t 200001010000 "$BUILD/.written/$PROBLEM.stamp"
expect 'a generated case that was edited' judges 2 'chain_1_10.in is in the way'

plant "$BUILD/mine.c" && plant "$BUILD/tools/mine" && plant "$BUILD/test/notes/log"
run "${MAKE:-make}" clean BUILD="$BUILD"
expect 'make clean names what it keeps' stream_has stdout '^mine.c$'
expect 'and keeps it' is_kept "$generated" "$BUILD/mine.c" "$BUILD/tools/mine" "$BUILD/test/notes/log"
expect 'and nothing else' [ "$(find "$BUILD" -type f | wc -l)" -eq 4 ]

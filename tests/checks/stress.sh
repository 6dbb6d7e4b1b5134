# shellcheck shell=sh disable=SC2016,SC2153 # scripts in quotes; PROBLEM and PROBLEMS are both meant
# make stress: it finds a failing case, shrinks it, and can find it again.
. tests/checks/helpers/judging.sh
TASK=stress

# finds PROBLEM/NAME
finds() {
    write_wrong "tests/checks/wrong/$1.sed"
    saved=$TMP/stress/$PROBLEM.in
    judges 1 '^Why:' '^WA ' "$(cause_of "tests/checks/wrong/$1.sed")"
}

# shrank_to FIRST_LINE PATTERN MOST: the saved input has at most so many cells that match.
shrank_to() {
    cat "$saved"
    [ "$(head -n 1 "$saved")" -eq "$1" ] &&
        [ "$(sed '1d; / /d' "$saved" | tr -cd "$2" | wc -c)" -le "$3" ]
}

PROBLEM=word_square
expect 'the default rounds' judges 0 '^No SOL' 'No difference .* seeds 1 to 500\.' '!^Warning'
ROUNDS=10 SEED=45
for PROBLEM in $PROBLEMS; do
    expect "our $PROBLEM survives" judges 0 'No difference .* seeds 45 to 54' '!^Warning'
done
for ROUNDS in many 1000000000; do
    expect "ROUNDS=$ROUNDS" judges 2 'ROUNDS must be .* from 1 to 999999999'
done
ROUNDS='' SEED=-1
expect 'a bad SEED' judges 2 'SEED must be'
SEED=''

expect 'light through sources is found' finds monster_light/light_passes_through_sources
expect 'it shows one map of 3 cells between blocks' shrank_to 1 '0YHFR' 3
expect 'state left uncleared is found' finds monster_light/levels_not_cleared
expect 'it keeps two maps' shrank_to 2 '0#YHFR' 20
expect 'a bent word is found' finds word_square/words_may_bend
expect 'it shows one word' shrank_to 15 yizhong 7
expect 'an order left uncleared is found' finds lianliankan/order_not_cleared
expect 'it keeps two boards' shrank_to 2 ABCDEFGHIJ 6
expect 'no restart from A is found' finds lianliankan/no_restart_from_a
expect 'it shrinks to one board of 3 pairs at most' shrank_to 1 ABCDEFGHIJ 6

replays() {
    cp "$saved" "$TMP/first_find" && rm "$saved"
    run sh -c "${MAKE:-make} $(sed -n 's/^    make //p' "$TMP/stdout") RESULTS='$TMP'"
    stream_has stdout '^Seed [0-9]+ fails\. Shrinking' && same "$TMP/first_find" "$saved"
}
odd="$TMP/my folder/it's \$x.c"
cp "$SOL" "$odd" && SOL=$odd
expect 'a name with a quote and a dollar' judges 1
expect 'the printed command finds the same input' replays
THROUGH="env BUILD=$BUILD/."
expect 'it names another BUILD' judges 1 "^    make stress .* BUILD='$BUILD/\\.' "
THROUGH=''

# No probe has a `q`. Every small grid crashes, which must not take the wrong answer's place.
PROBLEM=word_square saved=$TMP/stress/word_square.in
write_script picky 'tee "$here/given" | "$reference" >"$here/answer"; [ "$(sed 1q "$here/given")" -gt 8 ] || exit 3
grep -q q "$here/given" || cat "$here/answer"'
SEED=1
until generate word_square mixed "$SEED" | awk 'NR == 1 { n = $1 } /q/ { q = 1 } END { exit !(n > 20 && q) }'; do
    SEED=$((SEED + 1))
done
expect 'shrinking keeps the verdict' judges 1 '^WA ' '!^RE '
expect 'and goes as far as it can' shrank_to 9 q 1
PROBLEM=lianliankan saved=$TMP/stress/lianliankan.in SEED=''

# It fails once, on the first round, so that no smaller input can fail.
keeps_the_find() {
    misbehaves "$1"
    shift
    judges 1 "$@" && generate "$PROBLEM" mixed 1 | same - "$saved"
}
expect 'an input that passes is never saved' keeps_the_find 'echo wrong' '^WA ' '^Cause: two runs'
TIME_LIMIT=0.1
expect 'a slow run with the right answer shows no difference' \
    keeps_the_find '"$reference"; while :; do :; done' '^TLE ' '!^(Expected|Found)' '!two runs'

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
ROUNDS=many
expect 'a bad ROUNDS' judges 2 'ROUNDS must be'
ROUNDS='' SEED=-1
expect 'a bad SEED' judges 2 'SEED must be'
SEED=''

expect 'light through sources is found' finds monster_light/light_passes_through_sources
expect 'it shrinks to one map of 10 cells at most' shrank_to 1 '0#YHFR' 10
expect 'state left uncleared is found' finds monster_light/levels_not_cleared
expect 'it keeps two maps' shrank_to 2 '0#YHFR' 20
expect 'a bent word is found' finds word_square/words_may_bend
expect 'it shrinks to one word in a grid of 7' shrank_to 7 yizhong 7
expect 'an order left uncleared is found' finds lianliankan/order_not_cleared
expect 'each board keeps a pair' lacks '^$' "${saved%.in}.out"
expect 'no restart from A is found' finds lianliankan/no_restart_from_a
expect 'it shrinks to one board of 3 pairs at most' shrank_to 1 ABCDEFGHIJ 6

replays() {
    cp "$saved" "$TMP/first_find" && rm "$saved"
    run sh -c "${MAKE:-make} $(sed -n 's/^    make //p' "$TMP/stdout")"
    stream_has stdout '^Seed [0-9]+ fails' && same "$TMP/first_find" "$saved"
}
odd="$TMP/my folder/it's \$x.c"
cp "$SOL" "$odd" && SOL=$odd
expect 'a name with a quote and a dollar' judges 1
expect 'the printed command finds the same input' replays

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

# shellcheck shell=sh disable=SC2153 # PROBLEM and PROBLEMS are both meant
# make stress: it finds a failing case, shrinks it, and can find it again.
export RESULTS="$TMP" TIME_LIMIT=20 SEED=1 ROUNDS=10 SOL='' PROBLEM

stresses() {
    run sh tests/tools/stress.sh
    status_is "$1" && stream_has "$2" "$3"
}

# finds PROBLEM NAME
finds() {
    PROBLEM=$1
    SOL=$(write_wrong_solution "tests/wrong/$1/$2.sed")
    saved=$TMP/stress/$1.in
    stresses 1 stdout '^Why:' && stream_has stdout '^(WA|RE) ' &&
        "$BUILD/tools/validate" "$1" "$saved"
}

# shrank_to FIRST_LINE PATTERN MOST: the saved input has at most so many cells that match.
shrank_to() {
    cat "$saved"
    [ "$(head -n 1 "$saved")" -eq "$1" ] &&
        [ "$(sed '1d; / /d' "$saved" | tr -cd "$2" | wc -c)" -le "$3" ]
}

for PROBLEM in $PROBLEMS; do
    expect "our $PROBLEM survives" stresses 0 stdout 'No difference .* seeds 1 to 10'
done
ROUNDS=many
expect 'a bad ROUNDS' stresses 2 stderr 'ROUNDS must be'
ROUNDS=100 SEED=-1
expect 'a bad SEED' stresses 2 stderr 'SEED must be'
SEED=1

expect 'light through sources is found' finds monster_light light_passes_through_sources
expect 'it shrinks to one map of 10 cells at most' shrank_to 1 '0#YHFR' 10
expect 'state left uncleared is found' finds monster_light levels_not_cleared
expect 'it keeps two maps' shrank_to 2 '0#YHFR' 20
expect 'a bent word is found' finds word_square words_may_bend
expect 'it shrinks to one word in a grid of 7' shrank_to 7 yizhong 7
expect 'no restart from A is found' finds lianliankan no_restart_from_a
expect 'it shrinks to one board of 3 pairs at most' shrank_to 1 ABCDEFGHIJ 6

cp "$saved" "$TMP/first_find"
SEED=$(sed -n 's/^ *make stress PROBLEM=lianliankan .* SEED=\([0-9]*\) ROUNDS=1$/\1/p' "$TMP/stdout")
ROUNDS=1
rm "$saved"
expect 'the printed seed fails again' stresses 1 stdout "^Seed $SEED fails"
expect 'it shrinks to the same input' same "$TMP/first_find" "$saved"

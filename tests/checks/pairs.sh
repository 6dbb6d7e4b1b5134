# shellcheck shell=sh
# The judges' samples and the named cases, byte for byte.
for problem in $PROBLEMS; do
    : >>"$TALLY"
    earlier=$(wc -l <"$TALLY")
    expect_pairs "$problem" "tests/$problem"
    echo "  tests/$problem/: $(tail -n "+$((earlier + 1))" "$TALLY" | summary)"
done

# shellcheck shell=sh
# The judges' samples and the named cases, byte for byte.
for problem in $PROBLEMS; do
    expect_pairs "$problem" "tests/$problem"
done

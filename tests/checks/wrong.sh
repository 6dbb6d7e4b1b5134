# shellcheck shell=sh
# Proof that the pairs bite: each wrong solution, a sed script on the reference, fails a valid one.
# The sources are left in $BUILD/wrong/, to try `make judge` and `make stress` on.
solves_valid_pairs() {
    for input in "tests/$problem"/*.in; do
        "$BUILD/tools/validate" "$problem" "$input" || continue
        run "$1" <"$input"
        if ! status_is 0 || ! same "${input%.in}.out" "$TMP/stdout"; then
            return 1
        fi
    done
}

is_caught() {
    source=$(write_wrong_solution "$1") || return
    # shellcheck disable=SC2086 # CC may hold flags
    ${CC:-cc} -std=c99 "$source" -o "$TMP/wrong" && ! solves_valid_pairs "$TMP/wrong"
}

for problem in $PROBLEMS; do
    expect "the $problem reference solves the pairs" solves_valid_pairs "$BUILD/reference/$problem"
    for change in "tests/wrong/$problem"/*.sed; do
        expect "the pairs catch $change" is_caught "$change"
    done
done

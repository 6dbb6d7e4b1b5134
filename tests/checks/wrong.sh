# shellcheck shell=sh
# Proof that the pairs bite, and that causes are true. Each wrong solution is a sed script on the
# reference, whose `# Cause:` line is a pattern for the one cause that it must be told. The sources
# are left in $BUILD/wrong/, to try `make judge` and `make stress` on.
. tests/checks/helpers/judging.sh

is_told() {
    write_wrong "$1" && judges 1 "^(WA|RE) .* tests/$PROBLEM/" "$(cause_of "$1")" '!^Warning' &&
        [ "$(grep -c '^Cause: ' "$TMP/stdout")" -eq 1 ] && tail -n 1 "$TMP/stdout" | grep -q '^Cause: '
}

for change in tests/checks/wrong/*/*.sed; do
    expect "$change" is_told "$change"
done

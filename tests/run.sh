#!/bin/sh
# make test: runs the named checks of tests/checks/, or all of them, and adds up the results.
# SOLVERS lists the folders of the builds to test; RUNNER, if set, is an emulator to start them.
. tests/tools/common.sh
. tests/expect.sh

SCRATCH=$BUILD/test
rm -rf "$SCRATCH"
mkdir -p "$SCRATCH" || exit 2
TALLY=$SCRATCH/tally
: >"$TALLY"

# shellcheck disable=SC3045 # where the shell has it, an endless loop fails instead of hanging
ulimit -t 120 2>/dev/null

if [ $# -eq 0 ]; then
    for script in tests/checks/*.sh; do
        set -- "$@" "$(basename "$script" .sh)"
    done
fi

for check; do
    echo "checking $check"
    TMP=$SCRATCH/$check
    mkdir -p "$TMP"
    before=$(wc -l <"$TALLY")
    # shellcheck disable=SC1090 # each check is linted by itself
    (
        . "tests/checks/$check.sh"
        : >"$TMP/finished"
    ) </dev/null
    if [ ! -f "$TMP/finished" ] || [ "$(wc -l <"$TALLY")" -eq "$before" ]; then
        fail "tests/checks/$check.sh did not run to its end, or tested nothing"
    fi
done

passed=$(grep -c passed "$TALLY")
failed=$(grep -c failed "$TALLY")
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]

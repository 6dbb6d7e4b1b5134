#!/bin/sh
# make test: runs the named checks of tests/checks/, or all but those in slow/, two at a time.
# SOLVERS lists the folders of the builds to test; RUNNER, if set, is an emulator to start them.
# With REQUIRE_TOOLS set, a skipped check is a failure.
. tests/tools/common.sh
. tests/checks/helpers/expect.sh

SCRATCH=$BUILD/test
rm -rf "$SCRATCH"
mkdir -p "$SCRATCH" || exit 2

# shellcheck disable=SC3045 # where the shell has it, an endless loop fails instead of hanging
ulimit -t 120 2>/dev/null

if [ $# -eq 0 ]; then
    for script in tests/checks/*.sh; do
        set -- "$@" "$(basename "$script" .sh)"
    done
fi

run_check() {
    if [ -n "${ONLY_PAIRS:-}" ] && [ "$1" != pairs ] && [ "$1" != ordinary ]; then
        skip "$1: it needs a C compiler for a POSIX system. On Windows, use WSL."
        return
    fi
    # shellcheck disable=SC1090 # each check is linted by itself
    (
        . "tests/checks/$1.sh"
        : >"$TMP/finished"
    )
    if [ ! -f "$TMP/finished" ] || [ ! -s "$TALLY" ]; then
        fail "tests/checks/$1.sh did not run to its end, or tested nothing"
    fi
}

# Runs each check that the other lane has not claimed by making its folder.
lane() {
    for check; do
        TMP=$SCRATCH/${check##*/}
        TALLY=$TMP/tally
        mkdir "$TMP" 2>/dev/null || continue
        { echo "checking $check" && run_check "$check"; } </dev/null >"$TMP/log" 2>&1
        cat "$TMP/log"
    done
}

# As a pipeline, since a background job would not hear Ctrl-C.
{ lane "$@" >&3 | lane "$@"; } 3>&1

count() { cat "$SCRATCH"/*/tally | grep -c "$1"; }
passed=$(count passed) failed=$(count failed) skipped=$(count skipped)
summary="$passed passed, $failed failed"
[ "$skipped" -eq 0 ] || summary="$summary, $skipped skipped"
echo "$summary"
[ "$failed" -eq 0 ] && [ $((passed + skipped)) -gt 0 ] &&
    { [ "$skipped" -eq 0 ] || [ -z "${REQUIRE_TOOLS:-}" ]; }

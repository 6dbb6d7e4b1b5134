#!/bin/sh
# Runs checks of tests/checks/, two at a time.
# Usage: run.sh [NAME... | --solvers | --all]   With no argument, the quick checks of the solvers.
# SOLVERS lists the folders of the builds to test; RUNNER, if set, is an emulator to start them.
# With REQUIRE_TOOLS set, a skipped check is a failure.
. tests/tools/common.sh
QUICK='pairs ordinary invalid characters generated explain untidy lost_lines typed broken_streams
    arguments sources'
SLOWER='damaged exhaustive streams limits'

# shellcheck disable=SC2046,SC2086 # lists of names
if [ $# -eq 0 ]; then
    # Between them, these two builds take both sides of every #if.
    SOLVERS=${SOLVERS:-$BUILD $BUILD/online_judge_portable}
    set -- $QUICK
elif [ "$1" = --solvers ]; then
    set -- $QUICK $SLOWER
elif [ "$1" = --all ]; then # a lane passes over a name that comes twice
    set -- $QUICK $(cd tests/checks && printf '%s\n' slow/*.sh *.sh | sed 's/\.sh$//')
fi
. tests/checks/helpers/expect.sh

# A make that a check calls must find this build as it is, and heed no other folder that was named.
unset DESTDIR PREFIX
MAKEFLAGS="BUILD=$BUILD SANITIZE=$(printf '%s\n' "${SANITIZE:-}" | sed 's/ /\\ /g')"
export MAKEFLAGS

RUN=$SCRATCH/test
rm -rf "$RUN" && mkdir -p "$RUN" || exit 2

# shellcheck disable=SC3045 # where the shell has it, an endless loop fails instead of hanging
ulimit -t 120 2>/dev/null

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
        TMP=$RUN/${check##*/}
        TALLY=$TMP/tally
        mkdir "$TMP" 2>/dev/null || continue
        run_check "$check" </dev/null >"$TMP/log" 2>&1
        echo "checking $check: $(summary <"$TALLY")" | cat - "$TMP/log"
    done
}

[ "$1" != pairs ] || lane pairs
# As a pipeline, since a background job would not hear Ctrl-C.
{ lane "$@" >&3 | lane "$@"; } 3>&1

cat "$RUN"/*/tally >"$RUN/all"
summary <"$RUN/all"
[ -s "$RUN/all" ] && ! grep -Eq "failed${REQUIRE_TOOLS:+|skipped}" "$RUN/all"

# shellcheck shell=sh
# The assertions that the checks are written in. run.sh gives each check its own folder, $TMP.
SOLVERS=${SOLVERS:-$BUILD $BUILD/portable $BUILD/online_judge $BUILD/online_judge_portable}
RUNNER=${RUNNER:-}

pass() { echo passed >>"$TALLY"; }

fail() {
    echo failed >>"$TALLY"
    printf 'FAIL %s\n' "$*"
}

skip() {
    echo skipped >>"$TALLY"
    printf 'skipped: %s\n' "$*"
}

# Counts the lines of a tally.
summary() {
    awk '{ n[$0]++ }
        END { print n["passed"] + 0 " passed, " n["failed"] + 0 " failed" (n["skipped"] ? ", " n["skipped"] " skipped" : "") }'
}

# expect TITLE COMMAND...: one test, which passes if the command does. Its output is the reason.
expect() {
    expect_title=$1
    shift
    if "$@" >"$TMP/reason" 2>&1; then
        pass
    else
        fail "$expect_title"
        head -n 30 "$TMP/reason" | cut -c 1-200
    fi
}

# run COMMAND...: keeps what it prints in $TMP/stdout and $TMP/stderr, and sets $STATUS.
run() {
    "$@" >"$TMP/stdout" 2>"$TMP/stderr"
    STATUS=$?
}

# solve FOLDER PROBLEM [ARGUMENT...]
solve() {
    solver=$1/$2
    shift 2
    # shellcheck disable=SC2086 # an emulator and its flags, or nothing
    $RUNNER "$solver" "$@"
}

is_judge_build() {
    case ${1##*/} in
    online_judge*) return 0 ;;
    *) return 1 ;;
    esac
}

status_is() {
    [ "$STATUS" -eq "$1" ] && return
    echo "exit status $STATUS, not $1"
    cat "$TMP/stderr"
    return 1
}

# same EXPECTED FOUND
same() { cmp -s "$1" "$2" || { diff -u "$1" "$2"; false; }; }

# stream_is stdout|stderr TEXT: the text may hold printf's backslash escapes.
stream_is() {
    [ -n "$2" ] || [ -s "$TMP/$1" ] || return 0
    printf '%b' "$2" >"$TMP/expected"
    same "$TMP/expected" "$TMP/$1"
}

# stream_has stdout|stderr PATTERN
stream_has() {
    grep -Eq -- "$2" "$TMP/$1" && return
    echo "no line matches '$2' in:"
    cat "$TMP/$1"
    return 1
}

# on_every_build COMMAND...: runs it with $FOLDER set to each folder of solvers, until it fails.
on_every_build() {
    for FOLDER in $SOLVERS; do
        "$@" || {
            echo "(the solver in $FOLDER)"
            return 1
        }
    done
}

# answers PROBLEM INPUT EXPECTED: a build that is not for a judge may warn.
answers() {
    run solve "$FOLDER" "$1" <"$2"
    status_is 0 && same "$3" "$TMP/stdout" && { ! is_judge_build "$FOLDER" || stream_is stderr ''; }
}

# expect_pairs PROBLEM FOLDER: one test for each NAME.in and NAME.out there.
expect_pairs() {
    for file in "$2"/*.in "$2"/*.out; do
        if [ ! -f "${file%.*}.in" ] || [ ! -f "${file%.*}.out" ]; then
            fail "$file: a pair needs both its .in and its .out"
        elif [ "${file##*.}" = in ]; then
            expect "$file" on_every_build answers "$1" "$file" "${file%.in}.out"
        fi
    done
}

# matches_reference PROBLEM KIND SEED [SIZE...]: with LF, and with CRLF if $ALSO_CRLF is set.
matches_reference() {
    generate "$@" >"$TMP/case.in" && "$BUILD/reference/$1" <"$TMP/case.in" >"$TMP/case.out" &&
        on_every_build answers "$1" "$TMP/case.in" "$TMP/case.out" || return
    [ -n "${ALSO_CRLF:-}" ] || return 0
    to_crlf <"$TMP/case.in" >"$TMP/crlf.in"
    on_every_build answers "$1" "$TMP/crlf.in" "$TMP/case.out"
}

expect_reference() {
    title="$*"
    expect "$BUILD/generate/$title" matches_reference "$@"
}

# eventually COMMAND...: tries until it succeeds, for 20 seconds at least.
eventually() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 1000 ] || return
        sleep 0.02 2>/dev/null || sleep 1
    done
}

# repeat COUNT TEXT: the text may hold awk's backslash escapes.
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }

# lacks PATTERN FILE
lacks() {
    LC_ALL=C grep -En -- "$1" "$2"
    [ $? -eq 1 ] # 2 is for a file that is missing, or a bad pattern
}

# has_tools WHAT COMMAND...: reports a skip unless they are all installed.
has_tools() {
    tools_for=$1
    shift
    for tool; do
        case $tool in # these two may be stubs that only offer to install them
        javac) javac -version ;;
        python3) python3 -V ;;
        *) command -v "${tool%% *}" ;;
        esac >/dev/null 2>&1 && continue
        skip "$tools_for: there is no $tool"
        return 1
    done
}

# shellcheck shell=sh disable=SC3045 # a shell that lacks one of these limits goes on without it
# Runs $SOLUTION once under limits, for verdict.c, and writes its exit status to $WORK/status.
exec 2>/dev/null
read -r seconds output_mb input <"$WORK/request"

(
    ulimit -f $((output_mb * 2048))
    ulimit -c 0
    ulimit -t $((seconds + 1)) # for its children, which the watchdog does not reach
    ulimit -s 262144           # judges give far more stack than a desktop does
    [ -z "${MEMORY_KB:-}" ] || ulimit -v "$MEMORY_KB"
    cd "$WORK/run" && exec "$SOLUTION"
) <"$input" >"$WORK/found" 2>"$WORK/errors" &
program=$!

(
    trap 'kill -s KILL $!; wait; exit' TERM
    sleep "$seconds" &
    wait $!
    kill -s KILL "$program"
) >/dev/null &
watchdog=$!

# Background jobs do not hear Ctrl-C.
trap 'kill -s KILL "$program"; kill "$watchdog"; wait; exit 130' INT
wait "$program"
echo $? >"$WORK/status"
kill "$watchdog"
exit 0

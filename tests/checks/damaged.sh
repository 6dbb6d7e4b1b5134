# shellcheck shell=sh
# Seeded damage to good input: no crash, and the vector and portable builds do just the same.
# The Makefile sets DAMAGED_INPUTS, the number for each problem.

# record NAME FOLDER: keeps everything that the solver does in one file.
record() {
    solve "$2" "$problem" ${explain:+--explain} <"$TMP/damaged.in" >"$TMP/$1" 2>"$TMP/stderr"
    STATUS=$?
    { echo "$STATUS" && cat "$TMP/stderr"; } >>"$TMP/$1"
}

# A sanitizer exits with 1 too, so only the message tells a refusal from a crash.
only_speaks_of_lines() {
    ! grep -Ev "^$problem: line [0-9]+: (expected .*, found |warning: )" "$TMP/stderr"
}

survives() {
    record home "$BUILD"
    [ "$STATUS" -eq 0 ] || { status_is 1 && stream_has stderr expected; } || return
    only_speaks_of_lines || return
    record portable "$BUILD/portable"
    record judge "$BUILD/online_judge"
    status_is 0 && stream_is stderr '' || return
    record portable_judge "$BUILD/online_judge_portable"
    same "$TMP/home" "$TMP/portable" && same "$TMP/judge" "$TMP/portable_judge"
}

survives_all() {
    seed=0
    while [ "$seed" -lt "$DAMAGED_INPUTS" ]; do
        for original in "tests/checks/ordinary/$problem"/*.in "tests/$problem"/sample*.in; do
            [ -f "$original" ] || continue
            seed=$((seed + 1))
            explain=
            [ $((seed % 5)) -ne 0 ] || explain=yes
            if [ $((seed % 3)) -eq 0 ]; then cat "$original"; else generate "$problem" mixed "$seed"; fi |
                generate damage "$seed" >"$TMP/damaged.in"
            survives || {
                cp "$TMP/damaged.in" "$TMP/$problem.in"
                echo "seed $seed, saved as $TMP/$problem.in"
                return 1
            }
        done
    done
}

for problem in $PROBLEMS; do
    expect "$problem on $DAMAGED_INPUTS damaged inputs" survives_all
done

# shellcheck shell=sh
# A sample that has lost any one line is refused, or warned of.
notices_each_lost_line() {
    line=$(($(wc -l <"$input")))
    while [ "$line" -gt 0 ]; do
        sed "${line}d" "$input" >"$TMP/lost.in"
        run solve "$FOLDER" "$problem" <"$TMP/lost.in"
        if is_judge_build "$FOLDER"; then
            status_is 0 && stream_is stderr ''
        elif [ "$STATUS" -eq 0 ]; then
            stream_has stderr "^$problem: line [0-9]+: warning: "
        else
            status_is 1 && stream_has stderr "^$problem: line [0-9]+: expected .*, found "
        fi || return
        line=$((line - 1))
    done
}

for problem in $PROBLEMS; do
    for input in "tests/$problem"/sample*.in; do
        expect "$input without each line" on_every_build notices_each_lost_line
    done
done

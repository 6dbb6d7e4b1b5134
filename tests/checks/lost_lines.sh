# shellcheck shell=sh
# A sample that has lost any one line gets its answer or a message.
notices_each_lost_line() {
    ! is_judge_build "$FOLDER" || return 0
    line=$(($(wc -l <"$input")))
    while [ "$line" -gt 0 ]; do
        sed "${line}d" "$input" >"$TMP/lost.in"
        run solve "$FOLDER" "$problem" <"$TMP/lost.in"
        [ -s "$TMP/stderr" ] || same "${input%.in}.out" "$TMP/stdout" || return
        line=$((line - 1))
    done
}

for problem in $PROBLEMS; do
    for input in "tests/$problem"/sample*.in; do
        expect "$input without each line" on_every_build notices_each_lost_line
    done
done

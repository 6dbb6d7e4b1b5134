# shellcheck shell=sh
# Typed input: a case is answered while the input is still open.
mkfifo "$TMP/keyboard"

# answers_at_once PROBLEM: given $TMP/typed and no end, it prints $TMP/answer.
answers_at_once() {
    ! is_judge_build "$FOLDER" || return 0
    : >"$TMP/screen"
    solve "$FOLDER" "$1" >"$TMP/screen" <"$TMP/keyboard" &
    exec 3>"$TMP/keyboard"
    cat "$TMP/typed" >&3
    eventually cmp -s "$TMP/answer" "$TMP/screen"
    answered=$?
    exec 3>&-
    wait
    return "$answered"
}

for problem in $PROBLEMS; do
    for input in "tests/$problem"/sample*.in; do
        cp "${input%.in}.out" "$TMP/answer"
        for ending in '\n' '\r\n' '\t\n'; do
            with_line_ends "$ending" <"$input" >"$TMP/typed"
            expect "$input is answered at once" on_every_build answers_at_once "$problem"
        done
    done
done

printf '2\n1 1\n0\n' >"$TMP/typed"
echo Yes >"$TMP/answer"
expect 'the first map is answered before the second' on_every_build answers_at_once monster_light

{ printf '2\nAA........  \n' && repeat 9 '..........\n'; } >"$TMP/typed"
echo A >"$TMP/answer"
expect 'a board whose first line is its longest' on_every_build answers_at_once lianliankan

cp tests/word_square/largest_grid.in "$TMP/typed"
cp tests/word_square/largest_grid.out "$TMP/answer"
expect 'a pasted grid of full size' on_every_build answers_at_once word_square

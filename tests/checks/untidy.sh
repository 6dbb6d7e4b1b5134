# shellcheck shell=sh
# Untidy line ends keep their answers, their line numbers, and the fast path.

# A copy of the solver that writes a byte to standard error for each row it reads the slow way.
# shellcheck disable=SC2086 # CC may hold flags
build_counter() {
    sed "s/^static const uint8_t \*read_row(.*{\$/& fputc('.', stderr);/" "src/$problem.c" \
        >"$TMP/counter.c" && ${CC:-cc} -DPORTABLE -DONLINE_JUDGE "$TMP/counter.c" -o "$TMP/counter"
}

slow_rows() { "$TMP/counter" <"$1" 2>"$TMP/dots" >/dev/null && wc -c <"$TMP/dots"; }

# The warning at the end shows that each line was counted once.
reads_untidy() {
    answers "$problem" "$TMP/untidy.in" "$TMP/case.out" || return
    is_judge_build "$FOLDER" ||
        stream_has stderr "line $(($(wc -l <"$TMP/case.in") + 1)): warning: ignored"
}

for recipe in 'lianliankan mixed 1 200' 'word_square planted 1 150' 'monster_light close 1 9 70 70'; do
    problem=${recipe%% *}
    # shellcheck disable=SC2086 # one argument a word
    generate $recipe >"$TMP/case.in"
    "$BUILD/reference/$problem" <"$TMP/case.in" >"$TMP/case.out"
    build_counter
    expect "$problem: slow rows are counted" \
        [ "$(slow_rows "tests/checks/ordinary/$problem/spaced_cells.in")" -gt 0 ]
    for ending in ' \n' '   \n' '            \n' '\r' ' \r\n' '\t\t\n' '\n '; do
        { cat "$TMP/case.in" && echo extra; } | with_line_ends "$ending" >"$TMP/untidy.in"
        expect "$problem: lines that end in '$ending'" on_every_build reads_untidy
        expect "$problem: '$ending' takes the fast path" [ "$(slow_rows "$TMP/untidy.in")" -eq 0 ]
    done
    { cat "$TMP/case.in" && echo extra; } |
        awk '{ printf "%s%s", $0, (NR % 7 == 0 ? "\r\n" : NR % 13 == 0 ? "\r" : " \n") }' >"$TMP/untidy.in"
    expect "$problem: mixed line ends" on_every_build reads_untidy
done

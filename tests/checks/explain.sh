# shellcheck shell=sh
# --explain: its exact words on the samples, and its truth on generated input.
explains() {
    run solve "$FOLDER" "$1" --explain <"tests/$1/$2.in"
    status_is 0 && same "$TMP/words" "$TMP/stdout"
}

cat >"$TMP/words" <<'END'
  remove D: row 3, column 1 and row 8, column 10
  remove C: row 2, column 1 and row 9, column 10
  remove A: row 1, column 1 and row 10, column 10
  remove B: row 1, column 2 and row 10, column 9
  remove E: row 2, column 2 and row 9, column 9
  remove F: row 1, column 3 and row 10, column 8
DCABEF
  remove E: row 2, column 2 and row 9, column 9
  remove B: row 1, column 2 and row 10, column 9
  remove A: row 1, column 1 and row 10, column 10
  remove C: row 2, column 1 and row 9, column 10
  remove F: row 1, column 3 and row 10, column 8
  stuck with D left:
  ..........
  ..........
  D.........
  ..........
  ..........
  .........#
  ........#D
  .........#
  ..........
  ..........
My God!
END
expect 'lianliankan explains its sample' on_every_build explains lianliankan sample

cat - tests/word_square/sample2.out >"$TMP/words" <<'END'
  row 1, column 2: right
  row 8, column 1: up
  row 2, column 2: down-right
  3 words
END
expect 'word_square explains its sample' on_every_build explains word_square sample2

cat >"$TMP/words" <<'END'
  0Y0R!
  1 dark cell (!), the first at row 1, column 5
Yes
  Y#0R
  0000
  0 dark cells
No
END
expect 'monster_light explains its sample' on_every_build explains monster_light sample2

# is_true PROBLEM: without its indented lines the output is the answer, the reason holds, and
# every build words it alike.
is_true() {
    run solve "$FOLDER" "$1" --explain <"$TMP/case.in"
    grep -v '^  ' "$TMP/stdout" >"$TMP/answer"
    [ "$FOLDER" != "${SOLVERS%% *}" ] || cp "$TMP/stdout" "$TMP/first_build"
    status_is 0 && same "$TMP/case.out" "$TMP/answer" && "$1_reason_holds" &&
        same "$TMP/first_build" "$TMP/stdout"
}

# Replays the removals on the input: each names its letter's two cells, the answer is their order,
# and a board is drawn, as they leave it, exactly if letters are left.
lianliankan_reason_holds() {
    awk -F '[ ,:]+' '
        function left(  r, c, all) {
            for (r = 1; r <= 10; r++) for (c = 1; c <= 10; c++) all = all cell[board, r, c]
            return all
        }
        BEGIN { board = 0 }
        NR == FNR {
            for (c = 1; NR > 1 && c <= 10; c++) cell[int((NR - 2) / 10), (NR - 2) % 10 + 1, c] = substr($0, c, 1)
            next
        }
        $2 == "remove" {
            bad += cell[board, $5, $7] != $3 || cell[board, $10, $12] != $3 || ($5 == $10 && $7 == $12)
            cell[board, $5, $7] = cell[board, $10, $12] = "."
            order = order $3
            next
        }
        $2 == "stuck" {
            for (i = 1; i <= 26; i++) {
                letter = sprintf("%c", 64 + i)
                bad += !index(left(), letter) != !index($4, letter)
            }
            next
        }
        $2 == "no" { bad += left() ~ /[A-Z]/; next }
        /^  / { drawn = drawn substr($0, 3); next }
        {
            stuck += left() ~ /[A-Z]/
            bad += left() ~ /[A-Z]/ ? $0 != "My God!" || drawn != left() : $0 != order || drawn != ""
            board++; order = drawn = ""
        }
        END { exit bad || !stuck || stuck == board }' "$TMP/case.in" "$TMP/stdout"
}

# Writing out the listed words must give the answer, with no word listed twice.
word_square_reason_holds() {
    awk -F '[ ,:]+' '
        NR == FNR { answer[++size] = $0; next }
        $2 == "row" && !seen[$0]++ {
            words++
            down = ($6 ~ /down/) - ($6 ~ /up/)
            right = ($6 ~ /right/) - ($6 ~ /left/)
            for (i = 0; i < 7; i++) cell[$3 + i * down, $5 + i * right] = substr("yizhong", i + 1, 1)
        }
        $3 ~ /^word/ { counted = $2 }
        END {
            for (r = 1; r <= size; r++)
                for (c = 1; c <= size; c++)
                    if (substr(answer[r], c, 1) != ((r, c) in cell ? cell[r, c] : "*")) exit 1
            exit !(words > 0 && words == counted)
        }' "$TMP/case.out" "$TMP/stdout"
}

# Each map has one dark cell: it must be drawn as it came, and be safe with a block on the mark.
monster_light_reason_holds() {
    sed -n 's/^  \([^ ]*\)$/\1/p' "$TMP/stdout" >"$TMP/drawn"
    tr ! 0 <"$TMP/drawn" >"$TMP/unmarked"
    sed '1d; / /d' "$TMP/case.in" | same - "$TMP/unmarked" || return
    place=$(awk 'index($0, "!") { print "row " NR ", column " index($0, "!") }' "$TMP/drawn")
    stream_has stdout "^  1 dark cell \\(!\\), the first at $place\$" &&
        { head -n 2 "$TMP/case.in" && tr ! '#' <"$TMP/drawn"; } |
        "$BUILD/reference/monster_light" | grep -qx No
}

# expect_true PROBLEM KIND SEED SIZE...
expect_true() {
    generate "$@" >"$TMP/case.in"
    "$BUILD/reference/$1" <"$TMP/case.in" >"$TMP/case.out"
    expect "--explain on $*" on_every_build is_true "$1"
}

expect_true lianliankan mixed 1 100
expect_true lianliankan alphabet 1 40
expect_true word_square packed 1 70
expect_true word_square planted 1 240
for height in 20 32 33 40 64 150; do
    expect_true monster_light one_dark "$height" 1 "$height" 130
done

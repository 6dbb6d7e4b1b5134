# shellcheck shell=sh disable=SC2059 # the inputs are printf formats
# Every byte as a cell, and a bad one at every position of a row and of a gap. The runs are many, so
# each test gathers what they print and compares once.

# hear FORMAT [VALUE...]: adds the solver's messages and status on that input to $TMP/heard.
hear() {
    printf "$@" >"$TMP/input"
    solve "$FOLDER" "$problem" <"$TMP/input" >/dev/null 2>>"$TMP/heard"
    echo "status $?" >>"$TMP/heard"
}

# refusal LINE MESSAGE: adds what that run must have given to $TMP/due.
refusal() {
    if is_judge_build "$FOLDER"; then
        echo 'status 0'
    else
        printf '%s: line %s: expected %s\nstatus 1\n' "$problem" "$1" "$2"
    fi >>"$TMP/due"
}

# heard_as_due COMMAND...
heard_as_due() {
    : >"$TMP/heard" && : >"$TMP/due" && "$@" && [ -s "$TMP/due" ] && same "$TMP/due" "$TMP/heard"
}

# each_column LINE BEFORE WIDTH: a row of $plain cells with one $bad, after the text BEFORE.
each_column() {
    left='' right=$(repeat "$3" "$plain")
    while [ -n "$right" ]; do
        right=${right#?}
        hear "$2$left$bad$right\n"
        refusal "$1" "$cells in column $((${#left} + 1)), found $shown"
        left=$left$plain
    done
}

# each_place_in_a_gap LINE BEFORE WIDTH: junk in the gap between a row on that line and the next.
each_place_in_a_gap() {
    row=$(repeat "$3" "$plain")
    for junk in 000:00 010:08 013:0B 037:1F 177:7F; do
        byte="\\${junk%:*}" found="found U+00${junk#*:}"
        hear "$2$row$byte \t \r\n $row\n"
        refusal "$1" "the row to end at column $3, $found after it"
        for gap in "0 $byte\t \r\n " "0 \t$byte \r\n " "0 \t $byte\r\n " "1 \t \r$byte\n " \
            "1 \t \r\n$byte " "1 \t \r\n $byte" "1\n$byte"; do
            hear "$2$row${gap#?}$row\n"
            refusal $(($1 + ${gap%"${gap#?}"})) "$cells in column 1, $found"
        done
    done
}

# expect_refusals TITLE LINE BEFORE WIDTH
expect_refusals() {
    title="$problem, $1"
    shift
    expect "$title: a bad cell in each column" on_every_build heard_as_due each_column "$@"
    expect "$title: junk in a gap" on_every_build heard_as_due each_place_in_a_gap "$@"
}

# sorts_bytes FORMAT CELLS WARNED: with each byte for %b, exactly the bytes whose numbers meet the
# first awk condition are taken in silence, and those that meet the second with a warning.
sorts_bytes() {
    ! is_judge_build "$FOLDER" || return 0
    : >"$TMP/heard"
    for byte in $BYTES; do
        hear "$1" "\\0$byte" "\\0$byte"
    done
    awk '/^status/ { print c + 0, ($2 == 1 && said ~ /expected/ ? "refused" : $2 said); c++; said = ""; next }
        { said = /warning: capitals/ ? "warned" : $0 }' "$TMP/heard" >"$TMP/sorted"
    awk "function among(set) { return c > 0 && c < 127 && index(set, sprintf(\"%c\", c)) }
        BEGIN { for (c = 0; c < 256; c++) print c, (($3) ? \"0warned\" : ($2) ? 0 : \"refused\") }" |
        same - "$TMP/sorted"
}
BYTES=$(awk 'BEGIN { for (c = 0; c < 256; c++) printf "%03o\n", c }')
CAPITAL='c >= 65 && c <= 90'

problem=lianliankan plain=. bad=@ shown="'@'" cells="'.', '#' or a letter"
expect_refusals 'first row' 2 '1\n' 10
expect_refusals 'ninth row' 10 "1\n$(repeat 8 '..........\n')\n" 10
expect "$problem: every byte" on_every_build sorts_bytes "1\n.%b......%b.\n$(repeat 9 '.......... ')\n" \
    "$CAPITAL || c >= 97 && c <= 122 || among(\".#\")" 0

problem=word_square plain=x bad='\177' shown=U+007F cells='a printable ASCII character'
expect_refusals 'a narrow grid' 2 '7\n' 7
expect_refusals 'two groups of windows' 2 '240\n' 240
for size in 4 65; do
    row=$(repeat $((size - 3)) x)
    expect "$problem: every byte, in a grid of $size" on_every_build sorts_bytes \
        "$size\nx%b$row%b\n$(repeat $((size - 1)) "xxx$row ")\n" 'c > 32 && c < 127' "$CAPITAL"
done

# A whole word and a last one that is nearly full. `@` has the low bits of `0`.
problem=monster_light plain=0 bad=@ shown="'@'" cells='one of 0 # Y H F R'
expect_refusals 'a tiny map' 3 '1\n2 5\n' 5
expect_refusals 'a wide map' 3 '1\n2 127\n' 127
expect_refusals 'after the answer is known' 4 "1\n99 127\n$(repeat 40 "$(repeat 127 0) ")\n" 127
expect "$problem: every byte" on_every_build sorts_bytes '1\n1 4\nY%b%bY\n' 'among("0#YHFRyhfr")' 0

# shellcheck shell=sh
# Input in pieces, and input across the edge of the read buffer.
# A solver reads in powers of two, and off a judge one page before its blocks. So one of its reads ends
# at each of these offsets, with any block size up to 256 KB.
JUDGE_EDGE=262144 HOME_EDGE=$((262144 + 4096))

trickles() {
    { head -n 1 "$2" && sleep "$3" && tail -n +2 "$2"; } | dd bs=3 2>/dev/null |
        solve "$FOLDER" "$1" >"$TMP/stdout" && same "${2%.in}.out" "$TMP/stdout"
}

for input in tests/checks/ordinary/*/web_spaces.in; do
    expect "$input, three bytes at a time" \
        on_every_build trickles "$(basename "${input%/*}")" "$input" 0
done
FOLDER=${SOLVERS%% *}
expect 'a pause in the pipe is not its end' trickles word_square tests/word_square/sample2.in 1

# The input ends with a warning, whose line number shows that no line end was counted twice.
reads_on() {
    edge=$HOME_EDGE
    ! is_judge_build "$FOLDER" || edge=$JUDGE_EDGE
    { tail -c $((edge - before)) "$TMP/blanks" && cat "$2" && echo extra; } >"$TMP/edge.in"
    answers "$1" "$TMP/edge.in" "$3" || return
    is_judge_build "$FOLDER" || stream_has stderr "line $4: warning: ignored"
}

# straddles PROBLEM INPUT EXPECTED LINE: pads with blanks, so that the buffer ends at each of the
# input's first 40 bytes in turn.
repeat "$HOME_EDGE" ' ' >"$TMP/blanks"
straddles() {
    before=0
    while [ "$before" -le 40 ]; do
        on_every_build reads_on "$@" || return
        before=$((before + 1))
    done
}

printf '2\r\n1 12\r\n0000Y0000000\r\n\343\200\2001\302\2402\r\nR0\r\n' >"$TMP/maps.in"
printf 'No\nYes\n' >"$TMP/maps.out"
expect 'numbers, CRLF and wide blanks across the edge' \
    straddles monster_light "$TMP/maps.in" "$TMP/maps.out" 6
for input in lianliankan/sample_as_printed checks/ordinary/lianliankan/ellipsis_gbk; do
    expect "$input across the edge" straddles lianliankan "tests/$input.in" "tests/$input.out" 22
done
expect 'a grid across the edge' straddles word_square \
    tests/checks/ordinary/word_square/crlf.in tests/checks/ordinary/word_square/crlf.out 10

utf16=tests/checks/ordinary/lianliankan/ellipsis_utf16le
for edge in "$JUDGE_EDGE" "$HOME_EDGE"; do
    {
        printf '\377\376'
        repeat $((edge / 2 - 8)) ' @' | tr @ '\000'
        tail -c +3 "$utf16.in"
    } >"$TMP/utf16.in"
    expect "UTF-16 across byte $edge" on_every_build answers lianliankan "$TMP/utf16.in" "$utf16.out"
done

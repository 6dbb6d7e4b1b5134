# shellcheck shell=sh
# Bad input: its exact message, and what a judge build makes of it in silence.
reacts() {
    run solve "$FOLDER" "$problem" <"$TMP/input"
    if is_judge_build "$FOLDER"; then
        status_is 0 && stream_is stderr '' && stream_is stdout "$4"
    else
        status_is "$1" && stream_is stderr "$problem: line $2\n" && stream_is stdout "$3"
    fi
}

# refused INPUT MESSAGE [OUTPUT_AT_HOME [OUTPUT_ON_A_JUDGE]]
refused() {
    printf '%b' "$1" >"$TMP/input"
    expect "$problem: line $2" on_every_build reacts 1 "$2" "${3:-}" "${4:-}"
}

# warned INPUT MESSAGE OUTPUT
warned() {
    printf '%b' "$1" >"$TMP/input"
    expect "$problem: line $2" on_every_build reacts 0 "$2" "$3" "$3"
}

refuses_bad_first_numbers() {
    refused '' "1: expected $1, found the end of the input"
    refused '\n \r\n\r' "4: expected $1, found the end of the input"
    refused 'ten\n' "1: expected $1, found 't'"
    refused 'two\nheadings\n1\n' "1: expected $1, found 't'"
    refused "$(repeat 81 x)\n0\n" "1: expected $1, found 'x'"
    warned "$(repeat 80 x)\n0\n" '1: warning: skipped this line as a heading' ''
    warned "$(repeat 18 0) 1\n" '1: warning: ignored the data after the last case' ''
    refused "$(repeat 19 0)\n" "1: expected $1, found '$(repeat 18 0)...'"
    refused '0/\n' "1: expected $1, found '0/'"
    refused '0:\n' "1: expected $1, found '0:'"
    refused '+\n' "1: expected $1, found U+000A"
    refused '\0360\0237\0230\0200\n' "1: expected $1, found U+1F600"
    refused '\0302\0200\n' "1: expected $1, found U+0080"
    refused '\0340\0240\0200\n' "1: expected $1, found U+0800"
    for broken in '\0200' '\0277\0277' '\0301\0277' '\0302\0302' '\0344\0270 ' '\0241\0242'; do
        refused "$broken" "1: expected $1, found a byte that is not UTF-8"
    done
    refused '-1\n' "1: expected $1, found '-1'"
    refused '\n1000000001\n' "2: expected $1, found '1000000001'"
    refused '4294967297\n' "1: expected $1, found '4294967297'"
    refused "$(repeat 40 9)\n" "1: expected $1, found '999999999999999999...'"
    refused '1.5\n' "1: expected $1, found '1.5'" '' "${2:-}"
    refused '\0357\0274\0221\n' "1: expected $1, found U+FF11"
    warned 'Sample\n\n+0\n' '1: warning: skipped this line as a heading' ''
    warned '0\n\nmore\n' '3: warning: ignored the data after the last case' ''
}

problem=lianliankan
refuses_bad_first_numbers 'the number of boards (0 to 1000000000)'
open='..........\n'
rest=$open$open$open$open$open$open$open$open
good="AA........\n$open$rest"
refused '1000000000\n' '2: expected a row of length 10, found the end of the input'
refused "1\nZ.........\n$open$rest" "2: expected 'Z' on 2 cells of the board, found it on 1" '' 'My God!\n'
refused "1\n$rest$open.........A\n" "11: expected 'A' on 2 cells of the board, found it on 1" '' 'My God!\n'
refused "1\nAA.......\n$open$rest" '2: expected a row of length 10, found one of length 9' '' 'A\n'
refused "2\n$good" '12: expected a row of length 10, found the end of the input' 'A\n' 'A\n'
refused "1\n$rest" '10: expected a row of length 10, found the end of the input'
refused "1\nA.A\n$open$rest" '2: expected a row of length 10, found one of length 3' '' 'A\n'
refused "1\nAA........B\n$open$rest" \
    "2: expected the row to end at column 10, found 'B' after it" '' 'A\n'
refused "1\nAA......\0342\0200\0246\n$open$rest" \
    "2: expected the row to end at column 10, found '.' after it" '' 'A\n'
refused "2\n${good}A*A.......\n##########\n$rest" \
    "12: expected '.', '#' or a letter in column 2, found '*'" 'A\n' 'A\nMy God!\n'
refused "2\nAA........\n...B......\n$rest$good" \
    "3: expected 'B' on 2 cells of the board, found it on 1" '' 'My God!\nA\n'
refused "1\nAA........\n$rest..A.......\n" \
    "11: expected 'A' on 2 cells of the board, found it on 3" '' 'My God!\n'
refused "1\nAAAA......\n$open$rest" \
    "2: expected 'A' on 2 cells of the board, found it on 4" '' 'My God!\n'
warned "1\n$good$good" '12: warning: ignored the data after the last case' 'A\n'

problem=word_square
refuses_bad_first_numbers 'the size of the grid (0 to 100000)' '*\n'
row='xxxxxxx\n'
rest=$row$row$row$row$row
hidden='*******\n*******\n*******\n*******\n*******\n*******\n'
refused '+100000' '1: expected a row of length 100000, found the end of the input'
refused '100000\n' '2: expected a row of length 100000, found the end of the input'
refused '100001\n' "1: expected the size of the grid (0 to 100000), found '100001'"
refused "yizhong\n$rest$row" "1: expected the size of the grid (0 to 100000), found 'y'"
refused "7\nyizhong\n$rest" '8: expected a row of length 7, found the end of the input'
refused "7\nyizhong\n${rest}yizhon" \
    '8: expected a row of length 7, found one of length 6' '' "yizhong\n$hidden"
refused "7\nyizhongg\n$rest$row" \
    "2: expected the row to end at column 7, found 'g' after it" '' "yizhong\n$hidden"
refused "7\nyizhong\nxx\0177xxxx\n$rest" \
    '3: expected a printable ASCII character in column 3, found U+007F' '' "yizhong\n$hidden"
refused '2\na\0342\0200\0246\nbb\n' \
    '2: expected a printable ASCII character in column 2, found U+2026' '' '**\n**\n'
refused "100\n$(repeat 99 "$(repeat 100 x) ")\n" \
    '3: expected a row of length 100, found the end of the input'
warned "7\nyizhong\nYizhong\nYIZHONG\n$row$row$row$row" \
    '3: warning: capitals never match: the word is yizhong, in small letters' "yizhong\n$hidden"

problem=monster_light
refuses_bad_first_numbers 'the number of maps (0 to 1000000000)'
cells='one of 0 # Y H F R'
refused '2\n1 1\n0\n' \
    '4: expected the height of a map (0 to 100000), found the end of the input' 'Yes\n' 'Yes\n'
refused '1\n2000000000 2000000000\n' \
    "2: expected the height of a map (0 to 100000), found '2000000000'"
refused '1000000000\n100000 100000\n' '3: expected a row of length 100000, found the end of the input'
refused '1\n100001 1\n' "2: expected the height of a map (0 to 100000), found '100001'"
refused '1\n1 100001\n' "2: expected the width of a map (0 to 100000), found '100001'"
refused '1\n1 -2\n' "2: expected the width of a map (0 to 100000), found '-2'"
refused '1\n1\nY0\n' "3: expected the width of a map (0 to 100000), found 'Y0'"
refused '1\n1 2Y0\n' "2: expected the width of a map (0 to 100000), found '2Y0'" '' 'No\n'
refused '1\n2 2\nY0\n' '4: expected a row of length 2, found the end of the input'
refused '1\n2 3\nY\n0\n' '3: expected a row of length 3, found one of length 1' '' 'No\n'
refused '2\r\n1 2\r\nY0R0\r\n1 1\r\n0\r\n' \
    "3: expected the row to end at column 2, found 'R' after it" '' 'No\nYes\n'
refused '1\r1 3\rYO0\r' "3: expected $cells in column 2, found 'O'" '' 'Yes\n'
refused '1\n1 3\nY\00000\n' "3: expected $cells in column 2, found U+0000" '' 'Yes\n'
refused '1\n1 3\nY\00320\n' "3: expected $cells in column 2, found U+001A" '' 'Yes\n'
refused '1\n1 2\nY\0357\0274\0203\n' "3: expected $cells in column 2, found U+FF03" '' 'No\n'
refused '1\n1 2\nY\0260\n' "3: expected $cells in column 2, found a byte that is not UTF-8" '' 'No\n'
refused '1\n1 2\nY\0300\0260\n' \
    "3: expected $cells in column 2, found a byte that is not UTF-8" '' 'No\n'
refused "1\n1 70\n$(repeat 40 Y)@$(repeat 29 Y)\n" \
    "3: expected $cells in column 41, found '@'" '' 'No\n'
lost='warning: this map has no cells: is the number of maps or a size line missing?'
warned '1 3\n000\n' "2: $lost" 'No\n'
warned '1 1\n0\n' "2: $lost" 'No\n'
warned '2\n1 2\nY0\n00\n00\n' "5: $lost" 'No\nNo\n'
warned '3\n0 4\n4 0\n1 1\n0\n' "2: $lost" 'No\nNo\nYes\n'
refused '1\n2 2\nY0 0\n00\n' '3: expected a row of length 2, found one of length 1' '' 'No\n'
# The answer is known long before these faults.
refused "1\n99 1\n$(repeat 98 '0 ')\n2\n" "4: expected $cells in column 1, found '2'" '' 'Yes\n'
refused "1\n99 70\n$(repeat 98 "$(repeat 70 0) ")\n0 $(repeat 68 0)\n" \
    '4: expected a row of length 70, found one of length 69' '' 'Yes\n'

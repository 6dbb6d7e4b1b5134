# shellcheck shell=sh
# The solvers against the references, on close calls and around every size that a trick turns on.
# shellcheck disable=SC2034 # read by matches_reference
ALSO_CRLF=yes

# A fifth of the answers on each side, or agreeing would prove little.
is_balanced() {
    awk -v word="$1" '$0 == word { n++ } END { exit !(5 * n > NR && 5 * n < 4 * NR) }' "$TMP/case.out"
}

for kind in random corridors chain crowded walled alphabet mixed; do
    expect_reference lianliankan "$kind" 1 1500
done
expect 'mixed boards have both outcomes' is_balanced 'My God!'

for size in 1 6 7 8 33 63 64 65 90 100 116 117 122 123 128 231 232 233 238 470; do
    expect_reference word_square planted "$size" "$size"
    expect_reference word_square packed "$size" "$size"
done
expect 'packed grids have words' grep -q yizhong "$TMP/case.out"
expect_reference word_square random 1 400
expect_reference word_square letters 1 400

for width in 1 15 16 17 31 32 33 63 64 65 127 128 129 191 255 256 257 513; do
    expect_reference monster_light close "$width" 30 40 "$width"
done
for height in 1 7 8 25 26 31 32 33 39 40 63 64 65 97; do
    expect_reference monster_light close "$height" 60 "$height" 0
done
# The largest maps that fit one word, and the smallest that do not.
for size in '1 62' '1 63' '7 8' '8 7' '9 6' '31 1' '32 1' '3 3'; do
    # shellcheck disable=SC2086 # two numbers
    expect_reference monster_light close 1 200 $size
done
for kind in sparse dense maze dark_first; do
    expect_reference monster_light "$kind" 1 2 200 300
done
expect_reference monster_light close 1 4 70 10000
expect_reference monster_light mixed 1 2000
expect 'mixed maps have both outcomes' is_balanced Yes

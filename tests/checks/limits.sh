# shellcheck shell=sh disable=SC3045 # ulimit -d is tried before it is used
# The largest sizes, within the memory bounds; and endless junk, which must be refused.
if [ -n "${SANITIZE:-}" ] || ! (ulimit -d 4096) 2>/dev/null; then
    skip 'the memory bounds: no cap can be set on this build'
    within() { shift && "$@"; }
else
    # within KILOBYTES PROGRAM
    within() { (ulimit -d "$1" && shift && exec "$@"); }
fi

fits() {
    run within "$1" "$FOLDER/$2" <"$TMP/input"
    status_is 0 && same "$TMP/answer" "$TMP/stdout"
}

board="AA......BB\\n$(repeat 9 '.......... ')"
{ echo 100000 && repeat 100000 "$board"; } >"$TMP/input"
repeat 100000 'AB\n' >"$TMP/answer"
expect '100,000 boards' on_every_build fits 4096 lianliankan

# Lamps 15 apart just light a line; a block on the last lamp leaves cells dark.
lit=$(repeat 6666 0000000Y0000000)0000000Y00
{
    printf '3\n70 100000\n'
    repeat 70 "$lit\n"
    printf '1 100000\n%s\n100000 1\n' "${lit%Y00}#00"
    echo "$lit" | fold -w 1
} >"$TMP/input"
printf 'No\nYes\nNo\n' >"$TMP/answer"
expect 'the widest and the tallest map' on_every_build fits 8192 monster_light

# The whole grid would be 10 GB, but its first rows show what the rest would do.
starts_widest_grid() {
    run within 8192 "$FOLDER/word_square" <"$TMP/input"
    is_judge_build "$FOLDER" || stream_has stderr 'line 22: expected a row of length 100000' || return
    head -n 10 "$TMP/stdout" | cmp - "$TMP/answer"
}
{ echo 100000 && repeat 20 "$(repeat 12500 xyizhong)\n"; } >"$TMP/input"
repeat 10 "$(repeat 12500 '*yizhong')\n" >"$TMP/answer"
expect 'the widest grid' on_every_build starts_widest_grid

pour_junk_into() { while cat "$TMP/junk"; do :; done | within 8192 "$1"; }

refuses_endless() {
    run pour_junk_into "$FOLDER/$1"
    if is_judge_build "$FOLDER"; then status_is 0; else status_is 1; fi
}

for junk in 'junk\n' x 0 9 '\377'; do
    repeat 50000 "$junk" >"$TMP/junk"
    for problem in $PROBLEMS; do
        expect "$problem on endless $junk" on_every_build refuses_endless "$problem"
    done
done

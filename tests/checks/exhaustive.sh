# shellcheck shell=sh
# The solvers against the references on every input of a small kind.
expect_reference monster_light exhaustive 0 7
expect 'there are 766,446 maps of up to 7 cells' [ "$(wc -l <"$TMP/case.out")" -eq 766446 ]

# Maps and grids this small have a path of their own; --explain sends them down the general one.
general_path_agrees() {
    solve "$FOLDER" "$1" --explain <"$TMP/case.in" | grep -v '^  ' | cmp - "$TMP/case.out"
}
expect 'the same maps on the general path' on_every_build general_path_agrees monster_light

for walls in 1 2 3; do
    expect_reference lianliankan exhaustive "$walls"
done

every_placement() {
    number=0
    # Four straight directions and four diagonal ones.
    while [ "$number" -lt $((4 * $1 * ($1 - 6) + 4 * ($1 - 6) * ($1 - 6))) ]; do
        matches_reference word_square placement "$number" "$1" &&
            on_every_build general_path_agrees word_square || return
        number=$((number + 1))
    done
    ! generate word_square placement "$number" "$1"
}

for size in 7 8 9; do
    expect "every placement of a word in a grid of $size" every_placement "$size"
done

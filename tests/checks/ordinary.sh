# shellcheck shell=sh
# Pairs that only our solvers need to pass: the samples as people save, type and paste them, and
# input beyond the statements.
is_silent() {
    run solve "$FOLDER" "$1" <"$2"
    status_is 0 && stream_is stderr ''
}

for pairs in tests/checks/ordinary/*; do
    problem=${pairs##*/}
    expect_pairs "$problem" "$pairs"
    for input in "$pairs"/*.in; do
        case $input in
        */heading* | */empty_maps.in) ;;
        *) expect "$input draws no warning" on_every_build is_silent "$problem" "$input" ;;
        esac
    done
done

# shellcheck shell=sh
# The samples as people save, type and paste them.
is_silent() {
    run solve "$FOLDER" "$1" <"$2"
    stream_is stderr ''
}

for problem in $PROBLEMS; do
    expect_pairs "$problem" "tests/ordinary/$problem"
    for input in "tests/ordinary/$problem"/*.in; do
        case $input in
        */heading*) ;;
        *) expect "$input draws no warning" on_every_build is_silent "$problem" "$input" ;;
        esac
    done
done

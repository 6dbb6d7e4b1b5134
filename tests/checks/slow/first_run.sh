# shellcheck shell=sh
# First commands. Two runs of make judge at once build only what their problem needs.
. tests/checks/helpers/judging.sh

first_run() {
    "${MAKE:-make}" judge BUILD="$TMP/build" PROBLEM=lianliankan >"$TMP/$1" 2>&1 || ! cat "$TMP/$1"
}

both_pass() {
    first_run one &
    first_run other && wait $!
}

if has_sanitizers 'make sanitize'; then
    expect 'make sanitize, up to its own make' "${MAKE:-make}" sanitize BUILD="$TMP/first" MAKE=true
fi
expect 'two first runs at once' both_pass
expect 'nothing is built for another problem' [ -z "$(find "$TMP/build" -name 'word_square*')" ]
expect 'no scratch folder is left' [ -z "$(find "$TMP/build" -name 'work.*')" ]
"${MAKE:-make}" -s clean BUILD="$TMP/build"
expect 'make clean leaves nothing' [ ! -e "$TMP/build" ]

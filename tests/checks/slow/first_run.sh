# shellcheck shell=sh
# Two first runs of make judge at once, which build only what their problem needs.
first_run() {
    "${MAKE:-make}" judge BUILD="$TMP/build" PROBLEM=lianliankan >"$TMP/$1" 2>&1 || ! cat "$TMP/$1"
}

both_pass() {
    first_run one &
    first_run other && wait $!
}

expect 'two first runs at once' both_pass
expect 'nothing is built for another problem' [ -z "$(find "$TMP/build" -name 'word_square*')" ]
expect 'no scratch folder is left' [ -z "$(find "$TMP/build" -name 'work.*')" ]
"${MAKE:-make}" clean BUILD="$TMP/build"
expect 'make clean leaves nothing' [ ! -e "$TMP/build" ]

# shellcheck shell=sh
# The targets that users call, beyond building and testing.
makes() {
    run "${MAKE:-make}" "$@"
    status_is 0
}

root="$TMP/staging area"
expect 'make install' makes install DESTDIR="$root" PREFIX=/opt/oj
for problem in $PROBLEMS; do
    expect "$problem is installed" same "$BUILD/$problem" "$root/opt/oj/bin/$problem"
    expect "$problem is executable" [ -x "$root/opt/oj/bin/$problem" ]
done
expect 'make uninstall' makes uninstall DESTDIR="$root" PREFIX=/opt/oj
expect 'nothing stays installed' [ -z "$(find "$root" -type f)" ]

expect 'make help' makes help
for target in test judge stress bench sanitize install uninstall clean; do
    expect "make help names $target" stream_has stdout "^make $target "
done

cp tests/reference/word_square.c "$root/my solution.c"
expect 'make stress takes its variables' makes stress PROBLEM=word_square \
    SOL="$root/my solution.c" SEED=7 ROUNDS=2 TIME_LIMIT=20
expect 'it ran those rounds' stream_has stdout 'seeds 7 to 8'

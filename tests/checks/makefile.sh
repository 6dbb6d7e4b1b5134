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
for target in test test-all judge stress data bench sanitize share install uninstall clean; do
    expect "make help names $target" stream_has stdout "^make $target "
done

# On a copy, whose one changed line must reach the other solvers and leave their problems alone.
shares() {
    mkdir -p "$TMP/copy/tests/tools" && cp -R Makefile src "$TMP/copy" &&
        cp tests/tools/common.sh tests/tools/share.sh "$TMP/copy/tests/tools" || return
    echo '/* new */' >>"$TMP/copy/src/${PROBLEMS%% *}.c"
    (cd "$TMP/copy" && "${MAKE:-make}" share BUILD=build FROM="${PROBLEMS%% *}") || return
    for problem in $PROBLEMS; do
        { cat "src/$problem.c" && echo '/* new */'; } | same - "$TMP/copy/src/$problem.c" || return
    done
}
expect 'make share' shares

refuses() {
    pattern=$1
    shift
    run "${MAKE:-make}" "$@"
    [ "$STATUS" -ne 0 ] && stream_has stderr "$pattern"
}
expect 'make share without FROM' refuses "$PROBLEMS" share FROM=
expect 'make judge without PROBLEM' refuses "$PROBLEMS" judge PROBLEM=
expect 'make stress with an unknown PROBLEM' refuses "$PROBLEMS" stress PROBLEM=chess
expect 'make judge without POSIX headers' refuses WSL judge PROBLEM=word_square CC=false BUILD="$TMP/none"
expect 'a folder that cannot be written' refuses 'BUILD=/' judge PROBLEM=word_square BUILD=/dev/null/build
expect 'and for make itself' refuses 'BUILD=/' BUILD=/dev/null/build
# In a copy, where a stray folder would show. The quotes leave each ~ alone, as some shells do.
in_copy() (home=$(cd "$TMP" && pwd)/home && cd "$TMP/copy" && HOME=$home "${MAKE:-make}" CFLAGS=-O0 "$@")
cp tests/tools/clean.sh "$TMP/copy/tests/tools" && rm -rf "$TMP/copy/build"
# shellcheck disable=SC2088
case $PWD/$TMP in
*' '*) skip 'a ~ in BUILD: this path has a blank' ;;
*)
    expect 'a ~ in BUILD and PREFIX' in_copy install BUILD='~/oj' PREFIX='~/.local'
    expect 'is the home folder' same "$TMP/home/oj/word_square" "$TMP/home/.local/bin/word_square"
    expect 'in DESTDIR too' in_copy install BUILD='~/oj' DESTDIR='~/x' PREFIX=/usr
    expect 'it is installed there' [ -x "$TMP/home/x/usr/bin/word_square" ]
    expect 'and for make uninstall and make clean' in_copy uninstall clean BUILD='~/oj' PREFIX='~/.local'
    expect 'they remove it there' [ -z "$(find "$TMP/home" -name oj -o -path '*/home/.local/bin/*')" ]
    ;;
esac
for target in all judge clean; do
    run in_copy "$target" BUILD='my build' PROBLEM=word_square
    expect "make $target with a blank in BUILD" stream_has stderr 'no blank in its path'
    expect 'the reason is not buried' [ "$(wc -l <"$TMP/stderr")" -le 5 ]
done
run in_copy install BUILD=build PREFIX='~bob/x'
expect "another user's ~" stream_has stderr 'in full'
expect 'no stray folder is made' [ "$(cd "$TMP/copy" && echo *)" = 'Makefile src tests' ]

# The runner, as `make test HOME=... DESTDIR=...` starts it, on a check that installs in its own home.
keeps_to_its_folder() (
    outside=$(cd "$TMP" && pwd)/outside
    mkdir -p "$TMP/copy/tests/checks/helpers" && cp tests/run.sh "$TMP/copy/tests" &&
        cp tests/checks/helpers/expect.sh "$TMP/copy/tests/checks/helpers" && cd "$TMP/copy" || exit
    cat >tests/checks/installs.sh <<'END'
expect 'make install' env HOME="$PWD/home" "${MAKE:-make}" install CFLAGS=-O0 PREFIX='~'
END
    MAKEFLAGS="HOME=$outside" DESTDIR=$outside BUILD=build sh tests/run.sh installs &&
        [ ! -e "$outside" ] && [ -x home/bin/word_square ]
)
case $PWD in
*' '*) skip 'HOME and DESTDIR: this path has a blank' ;;
*) expect 'no check heeds the HOME or DESTDIR that make test is given' keeps_to_its_folder ;;
esac

from_elsewhere() (top=$PWD && cd "$TMP" && "${MAKE:-make}" -f "$top/Makefile" judge PROBLEM=word_square)
run from_elsewhere
expect 'make -f from another folder' stream_has stderr 'make -C'

mine=$TMP/mine/data/word_square
mkdir -p "$mine" && echo mine >"$mine/1.in"
with_results() (export RESULTS="$TMP/mine" && makes "$@")
expect 'make data, with names that a user may guess' with_results data PROBLEM=word_square BUILD="$TMP/own" \
    CFLAGS=-O0 FOLDER="$mine" OUT="$mine" SCRATCH="$mine" FLAGS="$mine/1.in" SCRIPT=false
expect 'it writes nothing there' [ "$(find "$TMP/mine" | wc -l)" -eq 4 ]
expect 'nor over a file' grep -qx mine "$mine/1.in"
sed -n 's/^\([A-Z_]*\) ?\{0,1\}=.*/\1/p' Makefile | grep -v '^_' | tr '\n' ' ' >"$TMP/stdout"
expect 'no other variable has such a name' \
    stream_is stdout 'CFLAGS PREFIX BUILD RESULTS SANITIZE TRIAL REQUIRE_TOOLS DAMAGED_INPUTS PROBLEMS '

cp "$SCRATCH/flags" "$TMP/flags"
expect 'make bench, on tiny input' makes bench TRIAL="$TMP/bench" PEERS=tests/reference
for row in '100 large, sparse, blanks' 'n = 5000, random, CR' '10 boards'; do
    expect "it has the row $row" stream_has stdout "^  $row( +[0-9.]+){7}\$"
done
expect 'it races make stress' stream_has stdout '^  tests/reference/.* = [0-9.]+$'
expect 'which has nothing to build again' same "$TMP/flags" "$SCRATCH/flags"

# On a slow machine the reference needs longer than a peer is given.
slow='awk BEGIN{for(i=0;i<1e7;i++)continue}'
run "$BUILD/tools/race" 0 0.01 /dev/null "$TMP" true true true "$slow" "$slow"
expect 'only a peer is stopped at the cap' stream_has stdout '^([0-9.]+ ){4}-[0-9.]+ $'

#!/bin/sh
# What a student would write in place of make stress. Usage: plain_loop.sh PROBLEM SOLUTION ROUNDS
# bench.sh exports the FOLDER to work in.
. tests/tools/common.sh
solution=$2
case $2 in
*.c) solution=$FOLDER/loop && ${CC:-cc} -O2 "$2" -o "$solution" || exit ;;
esac

seed=1
while [ "$seed" -le "$3" ]; do
    generate "$1" mixed "$seed" >"$FOLDER/loop.in"
    "$BUILD/reference/$1" <"$FOLDER/loop.in" >"$FOLDER/loop.out"
    "$solution" <"$FOLDER/loop.in" >"$FOLDER/loop.found"
    cmp "$FOLDER/loop.out" "$FOLDER/loop.found" || exit
    seed=$((seed + 1))
done

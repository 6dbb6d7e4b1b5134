#!/bin/sh
# make share: copies the input section of src/$FROM.c to the other solvers.
. tests/tools/common.sh
BANNER='==== INPUT SECTION'

grep -qs "$BANNER" "src/${FROM:-}.c" || die "Set FROM to one of: $PROBLEMS"
mkdir -p "$SCRATCH" || exit 2
for problem in $PROBLEMS; do
    source=src/$problem.c
    { sed "/$BANNER/,\$d" "$source" && sed -n "/$BANNER/,\$p" "src/$FROM.c"; } >"$SCRATCH/shared.c" ||
        exit 2
    cmp -s "$SCRATCH/shared.c" "$source" || { cp "$SCRATCH/shared.c" "$source" && echo "updated $source"; } ||
        exit 2
done

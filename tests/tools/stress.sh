#!/bin/sh
# make stress: tries generated cases until a solution fails, then shrinks and explains that case.
SEED=${SEED:-1}
ROUNDS=${ROUNDS:-500}
. tests/tools/solution.sh
SAVED=$RESULTS/stress/$PROBLEM.in

echo "$SEED" | grep -Eqx '0|[1-9][0-9]{0,8}' ||
    die "SEED must be a whole number of up to 9 digits, not '$SEED'."
echo "$ROUNDS" | grep -Eqx '[1-9][0-9]{0,8}' ||
    die "ROUNDS must be a whole number above 0, not '$ROUNDS'."

# The seed alone decides a case, so that one round can repeat a find.
case_for_seed() {
    if [ "$PROBLEM" = monster_light ] && [ $(($1 % 50)) -eq 0 ]; then
        generate "$PROBLEM" close "$1" 2 1000 1000
    else
        generate "$PROBLEM" mixed "$1"
    fi
}

# show TITLE FILE: prints the file, unless it is too large to read.
show() {
    echo
    if head -n 61 "$2" | awk 'length > 100 || NR > 60 { exit 1 }'; then
        echo "$1:"
        awk '{ print "    " $0 } END { if (NR == 0) print "    (nothing)" }' "$2"
    else
        echo "$1: $(($(wc -c <"$2"))) bytes, too long to show."
    fi
}

quoted() { printf "'%s'" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")"; }

report_find() {
    echo "Seed $1 fails. Shrinking it..."
    mkdir -p "${SAVED%/*}" && cp "$WORK/case.in" "$SAVED" &&
        "$BUILD/tools/shrink" "$PROBLEM" "$SAVED" || exit 2
    "$REFERENCE" <"$SAVED" >"${SAVED%.in}.out"
    "$BUILD/$PROBLEM" --explain <"$SAVED" | sed -n 's/^  //p' >"$WORK/reason"
    attempt "$SAVED" "${SAVED%.in}.out" &&
        echo "It passes this time, so it varies from run to run: an uninitialised variable?"
    show Input "$SAVED"
    show Expected "${SAVED%.in}.out"
    show Found "$WORK/found"
    show Why "$WORK/reason"
    echo
    echo "The input is saved as $SAVED. To find it again:"
    printf '    make stress PROBLEM=%s%s%s SEED=%s ROUNDS=1\n' "$PROBLEM" \
        "${SOL:+ SOL=$(quoted "$SOL")}" "${TIME_LIMIT:+ TIME_LIMIT=$TIME_LIMIT}" "$1"
}

round=0
while [ "$round" -lt "$ROUNDS" ]; do
    seed=$((SEED + round))
    case_for_seed "$seed" >"$WORK/case.in" && "$REFERENCE" <"$WORK/case.in" >"$WORK/case.out" ||
        exit 2
    if ! attempt "$WORK/case.in" "$WORK/case.out" >/dev/null; then
        report_find "$seed"
        exit 1
    fi
    round=$((round + 1))
    [ $((round % 50)) -ne 0 ] || echo "$round of $ROUNDS rounds agree"
done
echo "No difference from the reference on seeds $SEED to $seed."

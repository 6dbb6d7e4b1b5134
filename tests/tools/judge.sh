#!/bin/sh
# make judge: gives a solution its verdict on the valid pairs and on cases of the judge's full size.
. tests/tools/solution.sh
CASES=$BUILD/judge/$PROBLEM

# Each line holds a generator's arguments.
recipes() {
    case $PROBLEM in
    lianliankan)
        printf '%s 1 10\n' random corridors chain crowded walled
        printf 'mixed %s 10\n' 2 3 4 5 6
        ;;
    word_square)
        printf 'planted 1 %s\n' 7 8 15 33 64 99
        printf '%s 2 100\n' random letters packed planted
        ;;
    monster_light)
        printf '%s\n' 'close 1 100 3 4' 'close 2 100 16 11' 'mixed 3 100' 'mixed 4 100' \
            'close 5 4 1000 1000' 'mixed 6 100 1000 1000'
        ;;
    esac
}

if ! is_current "$CASES/complete" "$BUILD/generate/$PROBLEM" "$REFERENCE" tests/tools/judge.sh; then
    echo "Generating the full-size cases into $CASES, once."
    rm -rf "$CASES"
    mkdir -p "$CASES"
    recipes | while read -r recipe; do
        name=$CASES/$(echo "$recipe" | tr ' ' _)
        # shellcheck disable=SC2086 # one argument a word
        generate "$PROBLEM" $recipe >"$name.in" && "$REFERENCE" <"$name.in" >"$name.out" || exit
    done || exit 2
    : >"$CASES/complete"
fi

set --
for input in "tests/$PROBLEM"/*.in "$CASES"/*.in; do
    if [ -f "${input%.in}.out" ] && "$BUILD/tools/validate" "$PROBLEM" "$input"; then
        set -- "$@" "$input"
    fi
done
[ $# -gt 0 ] || die "There is no valid case for $PROBLEM."

accepted=0
for input; do
    attempt "$input" "${input%.in}.out" && accepted=$((accepted + 1))
done
echo "$accepted of $# cases AC"
if [ "$accepted" -lt $# ]; then
    echo "Run 'make stress' with the same PROBLEM and SOL for the smallest input that fails."
    exit 1
fi

crlf=$RESULTS/judge/$PROBLEM.crlf.in
for input; do
    to_crlf <"$input" >"$WORK/crlf.in"
    if ! attempt "$WORK/crlf.in" "${input%.in}.out" "$crlf" >"$WORK/report"; then
        mkdir -p "${crlf%/*}" && mv "$WORK/crlf.in" "$crlf"
        echo "Warning: it fails on $input once the lines end in CRLF."
        echo "Some judge data has them. getchar and %c return the extra CR; %s and cin skip it."
        cat "$WORK/report"
        break
    fi
done

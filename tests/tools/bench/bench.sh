#!/bin/sh
# make bench: times the solvers against the floor, the references and any PEERS, as a table.
# tests/tools/bench/workloads/ says on what. For the tests, TRIAL=folder runs all once, on tiny input.
. tests/tools/common.sh
export FOLDER="$SCRATCH/bench"
PEERS=${PEERS:-}
TRIAL=${TRIAL:-}
BUILT_WITH=${BUILT_WITH:--O2} # not CFLAGS, or the make that is timed would build everything again
PEER_SECONDS=10 SECONDS_EACH=0.7 STRESS_ROUNDS=500 STRESS_SECONDS=8
[ -z "$TRIAL" ] || FOLDER=$TRIAL SECONDS_EACH=0 STRESS_ROUNDS=2 STRESS_SECONDS=0
mkdir -p "$FOLDER" || exit 2
rm -f "$FOLDER"/peer.* "$FOLDER/table"

[ -z "$PEERS" ] || [ -d "$PEERS" ] || die "PEERS: there is no folder '$PEERS'."
# shellcheck disable=SC2086 # CC, CXX and the flags may hold several words
for problem in ${PEERS:+$PROBLEMS}; do
    if [ -f "$PEERS/$problem.c" ]; then
        ${CC:-cc} $BUILT_WITH -w "$PEERS/$problem.c" -o "$FOLDER/peer.$problem" -lm || exit 2
    elif [ -f "$PEERS/$problem.cpp" ]; then
        ${CXX:-c++} $BUILT_WITH -w "$PEERS/$problem.cpp" -o "$FOLDER/peer.$problem" || exit 2
    fi
done

# race TITLE INPUT: adds a row to the table, for $problem and against $floor.
race() {
    printf '%s, %s\n' "$problem" "$1" >&2
    peer=
    [ ! -f "$FOLDER/peer.$problem" ] || peer=$FOLDER/peer.$problem
    times=$("$BUILD/tools/race" "$SECONDS_EACH" "$PEER_SECONDS" "$2" "$FOLDER" "$BUILD/$problem" \
        "$BUILD/tools/$floor" "$BUILD/portable/$problem" "$BUILD/reference/$problem" ${peer:+"$peer"}) ||
        exit 2
    # Before answers are compared, since a reference that failed has left only part of its own.
    ! echo "$times" | cut -d ' ' -f 1-4 | grep -q -e - || die "A program failed on $2."
    number=0
    for time in $times; do
        number=$((number + 1))
        case $number/$time in
        5/-* | 2/*) ;; # a peer may give out beyond the judge's sizes; the floor has no answer
        *) cmp -s "$FOLDER/answer.$number" "$FOLDER/answer.4" ||
            die "On $2, $FOLDER/answer.$number is not the reference's answer.4." ;;
        esac
    done
    echo "$problem|$1|$(wc -c <"$2")|$times" >>"$FOLDER/table"
}

# workload TITLE FLOOR KIND SIZE...
workload() {
    title=$1 floor=$2 kind=$3
    shift 3
    # shellcheck disable=SC2046 # one argument a word
    [ -z "$TRIAL" ] || set -- $(echo "$*" | sed 's/[0-9][0-9]*/10/g')
    input=$FOLDER/$(echo "$problem $kind $*" | tr ' ' _).in
    if ! is_current "$input" "$BUILD/generate/$problem"; then
        generate "$problem" "$kind" 1 "$@" >"$input.part" && mv "$input.part" "$input" || exit 2
    fi
    race "$title" "$input"
}

# again_with NAME ENDING: the last workload, with other line ends.
again_with() {
    with_line_ends "$2" <"$input" >"$FOLDER/changed.in" || exit 2
    race "$title, $1" "$FOLDER/changed.in"
}

again_untidy() {
    again_with blanks ' \n'
    again_with CR '\r'
}

# race_stress PROBLEM SOLUTION
race_stress() {
    times=$("$BUILD/tools/race" "$STRESS_SECONDS" 0 /dev/null "$FOLDER" \
        "${MAKE:-make} stress PROBLEM=$1 SOL=$2 SEED=1 ROUNDS=$STRESS_ROUNDS RESULTS=$FOLDER" \
        "sh tests/tools/bench/plain_loop.sh $1 $2 $STRESS_ROUNDS") || exit 2
    case $times in
    *-*) die "make stress or the plain loop failed on $2." ;;
    esac
    echo "$times" | awk -v sol="$2" '{ printf "  %-36s %5.2f s / %5.2f s = %.2f\n", sol, $1, $2, $1 / $2 }'
}

for problem in $PROBLEMS; do
    # shellcheck disable=SC1090 # each is linted by itself
    [ ! -f "tests/tools/bench/workloads/$problem.sh" ] || . "tests/tools/bench/workloads/$problem.sh"
done

processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | head -n 1)
[ -n "$processor" ] || processor=$(sysctl -n machdep.cpu.brand_string 2>/dev/null || uname -m)
echo
echo "$processor; $(${CC:-cc} --version 2>&1 | head -n 1); $BUILT_WITH"
echo "Medians. ours/floor is our time over the floor's; after it, each one's time over ours."
echo
awk -F '|' -v peers="${PEERS:+1}" -v cap="$PEER_SECONDS" '
    function ratio(time) {
        if (time == "") return "-"
        if (time < 0 && -time < 0.9 * cap) return "fails"
        return sprintf(time < 0 ? ">%.0f" : "%.1f", (time < 0 ? -time : time) / t[1])
    }
    function row(title, ours, speed, floor, over, portable, reference, peer) {
        printf "%-34s %8s %6s %8s %10s %8s %9s", title, ours, speed, floor, over, portable, reference
        print peers ? sprintf(" %6s", peer) : ""
    }
    NR == 1 { row("", "ours ms", "MB/s", "floor ms", "ours/floor", "portable", "reference", "peer") }
    $1 != problem { print problem = $1 }
    {
        split($4, t, " ")
        row("  " $2, sprintf("%.2f", 1000 * t[1]), sprintf("%.0f", $3 / t[1] / 1e6),
            sprintf("%.2f", 1000 * t[2]), sprintf("%.2f", t[1] / t[2]),
            ratio(t[3]), ratio(t[4]), ratio(t[5]))
    }' "$FOLDER/table"

problem=${PROBLEMS%% *}
echo
echo "make stress over a plain sh loop, $STRESS_ROUNDS rounds. For a source file both compile it."
race_stress "$problem" "$BUILD/reference/$problem"
race_stress "$problem" "tests/reference/$problem.c"

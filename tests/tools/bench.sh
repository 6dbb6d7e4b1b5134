#!/bin/sh
# make bench: times the solvers against the floor, the references and any PEERS, as a table.
. tests/tools/common.sh
FOLDER=$BUILD/bench
PEERS=${PEERS:-}
PEER_SECONDS=10
mkdir -p "$FOLDER" || exit 2
rm -f "$FOLDER"/peer.* "$FOLDER/table"

[ -z "$PEERS" ] || [ -d "$PEERS" ] || die "PEERS: there is no folder '$PEERS'."
# shellcheck disable=SC2086 # CC, CXX and CFLAGS may hold several words
for problem in ${PEERS:+$PROBLEMS}; do
    if [ -f "$PEERS/$problem.c" ]; then
        ${CC:-cc} ${CFLAGS:--O2} -w "$PEERS/$problem.c" -o "$FOLDER/peer.$problem" -lm || exit 2
    elif [ -f "$PEERS/$problem.cpp" ]; then
        ${CXX:-c++} ${CFLAGS:--O2} -w "$PEERS/$problem.cpp" -o "$FOLDER/peer.$problem" || exit 2
    fi
done

# race PROBLEM TITLE INPUT FLOOR: adds a row to the table.
race() {
    printf '%s, %s\n' "$1" "$2" >&2
    peer=
    [ ! -f "$FOLDER/peer.$1" ] || peer="ulimit -c 0; ulimit -t $PEER_SECONDS; $FOLDER/peer.$1"
    times=$("$BUILD/tools/race" "$3" "$FOLDER" "$BUILD/$1" "$BUILD/tools/$4" \
        "$BUILD/portable/$1" "$BUILD/reference/$1" ${peer:+"$peer"}) || exit 2
    number=0
    for time in $times; do
        number=$((number + 1))
        case $number/$time in
        5/-* | 2/[!-]*) ;; # a peer may give out beyond the judge's sizes; the floor has no answer
        */-*) die "A program failed on $3." ;;
        *) cmp -s "$FOLDER/answer.$number" "$FOLDER/answer.4" ||
            die "On $3, $FOLDER/answer.$number is not the reference's answer.4." ;;
        esac
    done
    echo "$1|$2|$(wc -c <"$3")|$times" >>"$FOLDER/table"
}

# workload PROBLEM TITLE FLOOR KIND SIZE...
workload() {
    problem=$1 title=$2 floor=$3 kind=$4
    shift 4
    input=$FOLDER/$(echo "$problem $kind $*" | tr ' ' _).in
    if ! is_current "$input" "$BUILD/generate/$problem"; then
        generate "$problem" "$kind" 1 "$@" >"$input.part" && mv "$input.part" "$input" || exit 2
    fi
    race "$problem" "$title" "$input" "$floor"
}

for kind in sparse dense maze dark_first; do
    workload monster_light "100 large, $kind" floor "$kind" 100 1000 1000
    to_crlf <"$input" >"$FOLDER/crlf.in" || exit 2
    race monster_light "$title, CRLF" "$FOLDER/crlf.in" floor
done
workload monster_light '1,000,000 of 3 x 3' floor random 1000000 3 3
for kind in random corridors; do
    workload lianliankan "100,000 boards, $kind" floor "$kind" 100000
done
workload lianliankan '10 boards' empty random 10
for kind in random letters packed; do
    workload word_square "n = 5000, $kind" 'floor write' "$kind" 5000
done
workload word_square 'n = 1000, planted' 'floor write' planted 1000
workload word_square 'n = 100, planted' empty planted 100
rm -f "$FOLDER/crlf.in" "$FOLDER"/answer.*

processor=$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo 2>/dev/null | head -n 1)
[ -n "$processor" ] || processor=$(sysctl -n machdep.cpu.brand_string 2>/dev/null || uname -m)
echo
echo "$processor; $(${CC:-cc} --version 2>&1 | head -n 1); ${CFLAGS:--O2}"
echo "Medians. ours/floor is our time over the floor's; after it, each one's time over ours."
echo
awk -F '|' -v peers="${PEERS:+1}" -v cap="$PEER_SECONDS" '
    function ratio(time) {
        if (time == "") return "-"
        if (time < 0 && -time < 0.9 * cap) return "fails"
        return sprintf(time < 0 ? ">%.0f" : "%.1f", (time < 0 ? -time : time) / t[1])
    }
    function row(title, ours, speed, floor, over, portable, reference, peer) {
        printf "%-30s %8s %6s %8s %10s %8s %9s", title, ours, speed, floor, over, portable, reference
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

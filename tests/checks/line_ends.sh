# shellcheck shell=sh disable=SC2016 # scripts in quotes
# A run with the line ends taken out may never end, so it gets less time, yet enough to pass.
. tests/checks/helpers/judging.sh
AS_CELLS=tests/checks/wrong/lianliankan/line_ends_as_cells.sed
LIMITS=$(cd "$TMP" && pwd)/limits

# The kernel's limit follows the time that a run is given, so no clock is needed to see that.
# An input of under three lines has lost some line ends.
PROBLEM=monster_light CASE=tests/monster_light/sample1.in
write_script notes 'echo "$(wc -l) $(ulimit -t)" >>"$here/limits"; echo No'
waits_less() {
    judges 1 &&
        awk 'NR == 1 { whole = $2 } $1 < 3 { runs++; waits += $2 > whole / 2 } END { exit waits || !runs }' "$LIMITS"
}
expect 'a quick solution is not waited for' waits_less

PROBLEM=lianliankan CASE=tests/lianliankan/sample.in TIME_LIMIT=0.5
: >"$LIMITS"
write_changed slow.c -f "$AS_CELLS" -e 's/<stdio.h>/&\
#include <stdlib.h>\
#include <time.h>/' -e "s|^int main.*|& system(\"ulimit -t >>'$LIMITS'\"); while (clock() < CLOCKS_PER_SEC / 10) {}|"
expect 'one that needs a fifth of the limit keeps its cause' is_told 'take a line end for a cell'
expect 'and never gets more than the limit' awk 'NR == 1 { whole = $1 } $1 > whole { more++ } END { exit more || !NR }' "$LIMITS"

TIME_LIMIT=''

if has_tools 'line ends in Python' python3; then
    write_from cells.py 's/input().strip()/__import__("sys").stdin.read(10)/'
    expect 'Python has time to start' is_told 'take a line end for a cell'
fi
if has_tools 'line ends in Java' javac javap java; then
    write_from cells.java -e 's/input.next()/input.findWithinHorizon("(?s).{10}", 0)/' \
        -e 's/input.nextInt()/Integer.parseInt(input.findInLine("[0-9]+"))/'
    expect 'so has Java' is_told 'take a line end for a cell'
fi

# shellcheck shell=sh
# Each probe ends with a question. A row without a rule has that of the row above.

# rows_ask FILE
rows_ask() {
    sed -n '/ PROBES\[\] = /,/picture = NULL/p' "$1" | sed 's/^    {/@/' | tr -d '\n' | tr @ '\n' |
        awk '/\.rule = / { rules++ }
            NR == 2 || /\.rule = |guess = / {
                if ($0 !~ /\.guess = [{]"[^}]*[?]", *"[^}]*？"[}]/) { print; bad++ }
            }
            END { exit bad || !rules }'
}

for problem in $PROBLEMS; do
    expect "each probe of $problem has a question" rows_ask "tests/tools/statement/$problem.c"
done

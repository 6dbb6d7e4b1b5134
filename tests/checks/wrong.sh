# shellcheck shell=sh disable=SC2153 # PROBLEM and PROBLEMS are both meant
# Proof that the pairs bite, and that causes are true. Each wrong solution is a sed script on the
# reference, whose `# Cause:` line is a pattern for the one cause that it must be told. The sources
# are saved in $BUILD/wrong/, to try `make judge` and `make stress` on.
. tests/checks/helpers/judging.sh

# As the judge saves a file: see tests/tools/judge/saved.h.
save_source() {
    saved=$BUILD/wrong/$PROBLEM/${SOL##*/} record=$BUILD/.written/wrong%$PROBLEM%${SOL##*/}
    [ ! -e "$saved" ] || cmp -s "$saved" "$record" || cmp -s "$saved" "$SOL" || return 0
    mkdir -p "${saved%/*}" "${record%/*}" && cp "$SOL" "$saved" && cp "$SOL" "$record"
}

gets_its_cause() {
    write_wrong "$1" && save_source || return
    verdict="^(WA|RE) .* tests/$PROBLEM/" TIME_LIMIT=''
    ! grep -q '^# Cause.*out of time' "$1" || verdict='^TLE ' TIME_LIMIT=0.2
    is_told "$(cause_of "$1")" "$verdict" '!^Warning' &&
        has_lines 1 '^Cause: ' && tail -n 1 "$TMP/stdout" >>"$TMP/causes"
}

: >"$TMP/causes"
for change in tests/checks/wrong/*/*.sed; do
    expect "$change" gets_its_cause "$change"
done

# Each rule of the table must have been told above.
every_rule_is_met() {
    sed -n 's/^ *\.rule = {"\([^"]*\)".*/\1/p' "tests/tools/statement/$1.c" >"$TMP/rules"
    cat "$TMP/rules" >>"$TMP/all_rules"
    while read -r rule; do
        grep -Fq "The rule: $rule." "$TMP/causes" || echo "no solution gets: $rule"
    done <"$TMP/rules" >"$TMP/unmet"
    same /dev/null "$TMP/unmet"
}
for problem in $PROBLEMS; do
    expect "each rule of $problem has a wrong solution" every_rule_is_met "$problem"
done
expect 'the rules were found' [ -s "$TMP/all_rules" ]

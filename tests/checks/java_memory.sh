# shellcheck shell=sh
# Java's memory counts as the problem's judge counts it, and our own flags cause no MLE.
. tests/checks/helpers/judging.sh

# write_java CODE: the right solution, which runs that code first.
write_java() {
    write_from Main.java -e "s/void main(.*{/& $1/" \
        -e 's/class Main {/& static Object kept; static int endless(int n) { return endless(n + 1) + 1; }/'
}

if has_tools "Java's memory" javac javap java; then
    PROBLEM=monster_light CASE=tests/monster_light/sample1.in
    write_java 'kept = new byte[500 << 20];'
    expect "one array that nearly fills HPU OJ's limit" judges 0 '576 MB of heap .with the usual allowance' '!^Warning'

    PROBLEM=word_square CASE=tests/word_square/sample1.in
    write_java 'endless(0);'
    expect 'an endless recursion' is_told "$(at 'int endless'): java.lang.StackOverflowError" '^RE ' \
        '^Peak: .* (1?[0-9])?[0-9]\.[0-9] MB'
fi

# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# A slip that can be seen in the source is told beside another fault, and a look-alike is not.
. tests/checks/helpers/judging.sh
PROBLEM=word_square
ALWAYS_WRONG="s/putchar('.n')/puts(\"x\")/; s/println()/println(\"x\")/"

mkdir "$TMP/counted"
for tool in sed tr; do
    printf "#!/bin/sh\necho >>'%s/scans'\nexec '%s' \"\$@\"\n" "$(cd "$TMP" && pwd)" "$(command -v "$tool")" >"$TMP/counted/$tool"
    chmod +x "$TMP/counted/$tool"
done

# scans_alike NAME SED_SCRIPT FORMAT: sed and tr run as often with one such line for LINES as with five.
scans_alike() (
    PATH=$(cd "$TMP/counted" && pwd):$PATH
    for numbers in 1 '1 2 3 4 5'; do
        # shellcheck disable=SC2059,SC2086 # a format, and its values
        write_from "$1" "${2%LINES*}$(printf "$3" $numbers)${2#*LINES}"
        : >"$TMP/scans"
        judges 0 && mv "$TMP/scans" "$TMP/scans${#numbers}" || return
    done
    [ -s "$TMP/scans1" ] && same "$TMP/scans1" "$TMP/scans9"
)

MEANT='s/^ *putchar(kept.*/{ int at = column, c;@while (c = grid[row][at]) { putchar(kept[row][at] ? c : 42); break; } }/'
write_from meant.c -e "$MEANT" -e 's/letter == WORD_LENGTH/letter = WORD_LENGTH/'
expect 'an = that is meant hides no other' \
    is_told "$(at 'letter = '): a condition .*\\(but on no other line\\) it is right here" '!Lines'
write_from meant.c -e "$MEANT" -e 's/letter == WORD_LENGTH/letter = WORD_LENGTH/' -e "$ALWAYS_WRONG"
expect 'nor with a third fault' judges 1 "^Warning: $(at 'letter = '): a condition .* If a comparison was meant, try .==." '!Lines' '!is right here'
write_from meant.c -e "$MEANT" -e "$ALWAYS_WRONG"
expect 'and is not told, though no case can show that it is meant' judges 1 '^WA ' '!condition has'
write_from cell.c -e 's/^static int size;/& static bool shown[999][999];/' -f tests/checks/wrong/$PROBLEM/direction_missing.sed \
    -e 's/putchar(kept.*/if (shown[row][column] = kept[row][column]) putchar(grid[row][column]); else putchar(42);/'
expect 'one that is meant but looks like a slip gets no plain advice' \
    is_told 'run up-right' "^Warning: $(at 'if (shown'): .* If a comparison was meant" '!Try'
write_from alike.c -e 's/^    return 0;/    int done = 0;@if (done = size) return 0; return 1;/' \
    -e 's/if (letter == WORD_LENGTH)/int last = WORD_LENGTH;@if (letter = last)/'
expect 'two that look alike are told apart by runs' is_told "$(at '= last'): a condition .* it is right here" '!Lines'
write_from lucky.c -e 's/if (row < 0 || row >= size ||/if (row = size) return false;@if (row < 0 ||/' \
    -e 's/letter == WORD_LENGTH/letter == 3/'
expect 'an = whose edit breaks cases that passed by luck' judges 1 "^(Cause|Warning): $(at 'row = size'): a condition"
write_from probed.c -e 's/if (row < 0 || row >= size ||/if (row = size) return false;@&/' \
    -f tests/checks/wrong/$PROBLEM/direction_missing.sed
CASE=tests/$PROBLEM/one_y_starts_eight_words.in
expect 'a rule that only the slip breaks is not told' is_told 'a condition .* it is right here' '!The rule'
write_from by_luck.c -f tests/checks/wrong/$PROBLEM/last_letter_unchecked.sed \
    -e 's/^ *if (spells(0, row, column, direction))/for (int found = 2; found == 2; found = 0)@if (found = spells(0, row, column, direction))/'
CASE=$TMP/six.in && { echo 7 && echo yizhonx && repeat 6 'xxxxxxx\n'; } >"$CASE"
expect 'an = that is meant, whose edit mends one case and breaks others' is_told 'keeps letters of' '!condition has'
CASE=''
write_from several.c -e 's/"%d", &size/"%d", size/' -e 's/== WORD\[0\])/= WORD[0])/' -e "$ALWAYS_WRONG"
expect 'no &, = for ==, and more' judges 1 "^Warning: $(at '"%d"'): .scanf. is given" \
    "^Warning: $(at '] = WORD'): a condition" '!is right here'
write_from printed.c -e 's/if (scanf("%5000s"/if (size < 0) printf("%s", size); else &/' -e "$ALWAYS_WRONG"
expect "a printf's warning is not the scanf's" judges 1 '^WA ' '!is given a variable'
write_from quoted.c 's|if (letter == WORD_LENGTH)|/* if (a = 1) */ if (letter = WORD_LENGTH)|'
expect 'the edit is made in the code, not in a comment before it' is_told 'a condition .* it is right here'
write_from quoted.c 's|if (scanf("%d", &size)|/* scanf("%d", n) */ if (scanf("%d", size)|'
expect "and what is built is the student's text" is_told 'With ./\* scanf\("%d", n\) \*/ if \(scanf\("%d", &size\)'
write_from dead.c 's/^    return 0;/    int done = 0; if (done = 1) return 0; return 1;/'
expect 'a right program is not warned' judges 0 '!^Warning'

write_from void.c 's/^int main/void main/; s/return 1;/puts("");/; s/^    return 0;//'
run sh tests/tools/judge/start.sh judge # its verdict is luck
expect 'void main' says "^(Cause|Warning): $(at 'void main'): .*(With .int main. it is right here|Try .int main.)" \
    '!end with `return 0`'
write_from void.c "s/^int main/void exit(int); void main/; s/return \([01]\);/exit(\1);/"
expect 'void main that passes' judges 0 "^Warning: $(at 'void main'): .* can leave .* most judges .* Try .int main."
write_from void.c 's|^int main.*|/* void main() */ & puts("void main()");|'
expect 'void main in a comment and a string' judges 1 '^WA ' '!exit status to chance'

if has_tools 'slips in C++' "${CXX:-c++}"; then
    echo 'void main() {}' >"$TMP/void.cpp"
    SOL=$TMP/void.cpp
    expect 'void main in C++' is_told 'void.cpp:1: .*Should it be `int main`'
    UNSYNCED='s/<stdio.h>/&@#include <iostream>/; s/^int main.*/&@std::ios::sync_with_stdio(false);/'
    BY_CIN='s/scanf("%d", &size) != 1/!(std::cin >> size)/'
    # Some C++ libraries ignore the call, so a run of our own tells what to expect.
    for mixed in "$BY_CIN" "s/putchar('.n')/std::cout << '\\\\n'/"; do
        write_from mixed.cpp -e "$UNSYNCED" -e "$mixed"
        # shellcheck disable=SC2086 # CXX may hold flags
        ${CXX:-c++} "$SOL" -o "$TMP/mixed"
        if "$TMP/mixed" <tests/$PROBLEM/sample2.in | cmp -s - tests/$PROBLEM/sample2.out; then
            expect "in step: $mixed" judges 0 '!sync_with_stdio'
        else
            expect "out of step: $mixed" is_told "$(at sync_with): .*With .true. in that call .* it is right here"
            write_from mixed.cpp -e "$UNSYNCED" -e "$mixed" -e 's/^    return 0;/    return 3;/'
            expect 'and with another fault' judges 1 "^Warning: $(at sync_with): .* If both kinds read"
        fi
    done
    write_from apart.cpp -e "$UNSYNCED" -e "$ALWAYS_WRONG" -e 's/^    return 0;/if (size < 0) std::cout << "cin";@&/'
    expect 'streams that never meet' judges 1 '^WA ' '!sync_with_stdio'
fi

if has_tools 'slips in Python' python3; then
    SHARED='s/^answer = .*/answer = [["*"] * size] * size/'
    CASE=tests/$PROBLEM/sample2.in
    write_from old.py -e "1s/.*/'''@seen = [[0] * n] * n@'''; note = '[[0] * 2] * 2'@n = 1  # [[0] * n] * n/" -e "$SHARED"
    expect 'old code in quotes and comments' is_told "$(at 'answer = '): .* it is right here" '!Lines'
    write_from masked.py -e "$SHARED" -e 's/"yizhong"/"yizhoug"/'
    expect 'shared rows that another fault masks' is_told 'loses a word' "^Warning: $(at 'answer = '): .*same list.* If the rows"
    write_from replaced.py -e 's/^grid = .*/grid = [[""] * size] * size@for row in range(size): grid[row] = list(input())@grid[0][0] = grid[0][0]/' \
        -e 's/"yizhong"/"yizhoug"/'
    expect 'shared rows that are all replaced' is_told 'loses a word' '!same list'
    write_from once.py -e 's/^answer = .*/answer = [["*"] * size] * 1 + [["*"] * size for _ in range(size - 1)]/' \
        -e 's/"yizhong"/"yizhoug"/'
    expect 'one row is not shared' is_told 'loses a word' '!same list'
    write_from ten.py 's/^answer = .*/answer = [["*"] * size] * 10/; s/in answer:/in answer[:size]:/'
    expect 'ten are' is_told 'same list.* it is right here'
    write_from unexplained.py -e "$SHARED" -e 's/for r, c in cells:/for r, c in cells[:6]:/'
    expect 'where no reason is found, the slip comes first' \
        is_told "not found.* If the warning about $(at 'answer = ') fits, mend that first" '!two runs differ' '!Run your'
    expect 'many lists take no more scans than one' scans_alike lists.py 's/^size = /LINES&/' 'list%d = [[0] * 2] * 2@'
    write_from late.py -e "$SHARED" -e 's/^for line in answer:/for line in answer[:99]:/'
    CASE=$TMP/large.in && generate word_square planted 2 100 >"$CASE"
    expect 'the edit is tried on the input that is shown' is_told 'same list.* it is right here' '!^Warning'
fi

if has_tools 'slips in Java' javac javap java; then
    CASE=tests/$PROBLEM/sample2.in
    write_from old.java -e 's|^    static final.*|& /*@if (WORD == "a") */ static String note = "(a == WORD)"; // (WORD != "b")|' \
        -e 's/^ *int size = .*/& String empty = new String();@if (empty != "") return;/'
    expect 'comparisons in comments and strings' is_told "$(at 'if (empty'): .==. and .* it is right here" '!Lines'
    write_from names.java -e 's/^class Main {/& static boolean same(char a, char empty) { return (a == empty); }/' \
        -e 's/^ *int size = .*/& String empty = new String();@if (empty != "") return;/' -e "$ALWAYS_WRONG"
    expect 'a char with the name of a String, and another fault' judges 1 \
        "^Warning: $(at 'if (empty'): .==. and .* If their text was meant" '!Lines'
    write_from lucky.java -e 's/row < 0 || //; s/column < 0 || //' \
        -e 's/grid.row..charAt(column) != WORD.charAt(i))/grid[row].split("")[column] != LETTERS[i])/' \
        -e 's/^    static final.*/& static String[] LETTERS = WORD.split("");/'
    expect 'an == whose edit breaks cases that passed by luck' judges 1 "^(Cause|Warning): $(at '!= LETTERS'): .==. and"
    write_from skips.java -e 's/^ *int size = .*/&@String rest = input.nextLine(); rest.trim();/' \
        -e 's/input.next()/input.nextLine()/' -e "$ALWAYS_WRONG"
    expect 'a nextLine that skips the rest of a line' judges 1 '^WA ' '!nextLine. follows'
    expect 'many take no more scans than one' scans_alike many.java 's/^ *int size = .*/& if (size < 0) { LINES }/' \
        '@String text%d = input.nextLine();'
    write_from lines.java -e 's/input.next()/input.nextLine()/' -e "$ALWAYS_WRONG"
    expect 'one that does not, and another fault' judges 1 "^Warning: $(at nextLine): .nextLine. follows.* If it was meant"
    PROBLEM=monster_light CASE=tests/monster_light/sample1.in
    for skip in 'in.nextLine();' 'String rest = in.nextLine();'; do
        printf '%s\n' 'class Main { public static void main(String[] words) {' \
            "java.util.Scanner in = new java.util.Scanner(System.in); in.nextInt(); $skip" \
            'System.out.println(in.nextLine().split(" ")[1]); } }' >"$SOL"
        expect "a line of two numbers, after $skip" judges 1 '^WA ' '!nextLine. follows'
    done
fi

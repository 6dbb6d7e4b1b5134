# shellcheck shell=sh disable=SC2016 # scripts in quotes
# Each kind of cause that no solution in tests/checks/wrong/ has.
. tests/checks/helpers/judging.sh

write_script prompt 'printf "请输入："; "$reference"'
expect 'a prompt' is_told '`请输入：` stands before it' 'found: +请输入：' '!\\xE8'
write_script control 'printf "\033[2J\n"; "$reference"'
expect 'a control character' is_told 'also prints the line `\\x1B\[2J`' "!$(printf '\033')"
write_script shouts '"$reference" | tr od OD'
expect 'letter case' is_told 'only the letter case .* `My GOD!` for `My God!`'
write_changed calm.c -e 's/My God!/My God/' -f tests/checks/wrong/lianliankan/visited_not_cleared.sed
expect 'punctuation, beside another fault' is_told 'only the punctuation .* `My God` for `My God!`'
write_script dashed '"$reference" | sed s/A/-A/'
expect 'a sign that no answer has is no punctuation of it' is_told '`-.*' '!punctuation'
write_script wide '"$reference" | sed s/!/！/'
expect 'a full-width character' is_told '`！` is a full-width character; the answer has `!`'
write_script spaced '"$reference" | sed "s/A/A /"'
expect 'blanks' is_told 'only blanks or line breaks'
write_script unseen '"$reference" | sed "s/^A/@&/" | tr @ "\001"'
expect 'an invisible byte' is_told 'only invisible bytes differ here: line 1 is `\\x01A`'
write_changed unterminated.c 's/^    puts(removed/    order[removed] = -2;&/'
expect 'bytes after the answer' is_told "line 1 has .\\\\xFE. too much. Does the string lack its .'.0'"
write_script complains 'echo first >&2; echo "no such luck" >&2; echo JIH'
expect 'standard error, when nothing else fits' \
    is_told 'not found. .* On standard error it wrote `no such luck`' '^Stderr:$' '^    first$'
write_script prompt_and_wrong 'echo "请输入：JIH"'
expect 'a prompt before a wrong answer' is_told 'prints `请输入：` here, which no answer holds'
write_script wide_and_wrong 'echo "My God！"; echo JIH'
expect 'a full-width character in a wrong answer' is_told 'prints `！` here.* Chinese input method'
write_script first_only '"$reference" | sed 1q'
expect 'answers missing' is_told 'only 1 of the 2 lines' '!kept between'
write_changed greedy.c -e 's/^    while (boards--.*/& getchar();/' \
    -e 's/scanf("%10s", board.row.) != 1/!fread(board[row], 1, SIDE, stdin) || !getchar()/'
expect 'a character too many for each board' is_told 'right alone.* left unread.* read too much'
expect 'in Chinese' in_chinese 1 '^Cause: .*没有读完.*多读了字符'
write_script needs_crlf 'sed "2,\$s/.\$//" | "$reference"'
expect 'CRLF only' is_told 'fails here with LF line ends, and is right with CRLF'
write_script unsteady 'echo $$'
expect 'different from run to run' is_told 'two runs .* different'
write_script steady 'echo JIH'
expect 'nothing found' is_told \
    "not found. Here it prints .JIH.* with .< $TMP/judge/$PROBLEM.in. after its command" '!two runs'

write_changed files.c 's/^    int boards = 0;/& freopen("in.txt", "r", stdin);/'
expect 'freopen' is_told "$(at freopen) opens a named file, and through its files it is right"
write_changed written.c 's/^    int boards = 0;/& freopen("D:\\\\out.txt", "w", stdout);/'
expect 'freopen, for the output' is_told "$(at freopen) opens a named file, and through"
write_changed nested.c 's|^    int boards = 0;|& freopen("data/in.txt", "r", stdin);|'
expect 'freopen, in a folder' is_told "$(at freopen) opens a named file, and through"
write_changed unused.c -e 's/^    int boards = 0;/& if (boards) freopen("in.txt", "r", stdin);/' \
    -f tests/checks/wrong/lianliankan/one_pass.sed
expect 'a freopen that never runs' is_told 'B can go and then A' '!named file'
write_changed and_more.c -e 's/^    int boards = 0;/& freopen("in.txt", "r", stdin);\
    freopen("out.txt", "w", stdout); puts("debug");/' -e 's/return 1;/return 0;/'
expect 'freopen, and another fault' is_told "prints nothing .* \\($(at in.txt), $(at out.txt)\\) send the answer to a file"
write_changed elsewhere.c 's|^    int boards = 0;|& if (!fopen("../mine.txt", "r")) return 0;|'
expect 'a file outside its folder is not tried' is_told 'prints nothing' "^Warning: $(at fopen) has a call that opens"
write_changed small_g.c -e 's/My God/My god/' -f tests/checks/wrong/lianliankan/first_row_lost.sed
expect 'the form comes before a rule' is_told 'only the letter case'
write_changed two.c -f tests/checks/wrong/lianliankan/line_ends_as_cells.sed \
    -f tests/checks/wrong/lianliankan/nine_pairs_at_most.sed
expect 'reading comes before a rule' is_told 'take a line end for a cell' '!ten pairs'
write_wrong tests/checks/wrong/lianliankan/walks_through_walls.sed
expect 'the input shown is the probe' is_told 'is a wall' '^    ###A#A####$'

if has_sanitizers 'causes on a line'; then
    write_changed null.c 's/return letters \/ 2;/volatile int *volatile none = 0; return *none;/'
    expect 'a crash' is_told "^Cause: $(at none): "
    write_changed both.c -e 's/board\[SIDE\]\[SIDE + 1\]/board[SIDE][SIDE]/; s/"%10s"/"%s"/' \
        -e 's/return letters \/ 2;/volatile int *volatile none = 0; return *none;/'
    expect 'of two faults, the one that it died of' is_told "^Cause: $(at none): " \
        "^Warning: $(at '"%s"'): it writes past the end"
    # It only reads there, so that no neighbour of the array matters.
    write_changed extra.c 's/^    int boards = 0;/& volatile int few[1] = {0}, one = 1; one = few[one]; puts("debug");/'
    expect 'a bad index beside a fault of form' is_told 'also prints the line `debug`' \
        "^Warning: $(at 'few[one'): index 1 is outside"

    PROBLEM=word_square
    write_changed far.c 's/kept\[row + i/kept[90000000 + row + i/'
    expect 'an index' is_told "^Cause: $(at 9000): index 900000[0-9]+ is outside an array of length 5000: .kept"
    write_changed small.c 's/kept\[MAX_SIZE\]\[MAX_SIZE\]/kept[101][99]/'
    expect 'the size' is_told 'up to 99, and fails on one with a side of 100. Are its arrays' \
        '^Warning: small.c:[0-9]+: index 99 is outside' \
        '^Input: 101 lines, up to 100 wide. Lines [0-9]+ to'
    expect 'a large case fits the screen' [ "$(sed -n '/^Input/,$p' "$TMP/stdout" | wc -l)" -le 35 ]

    # Passing cases read at -1 too, so the lost direction is what made the answer wrong.
    write_changed two_bugs.c -e 's/ || column < 0//' -f tests/checks/wrong/word_square/direction_missing.sed
    expect 'a report that passing cases share' is_told 'misses words that run up-right' \
        "^Warning: $(at '!= WORD'): index -1 " '!^Cause: two_bugs'

    write_changed follows.c -e 's/letter == WORD_LENGTH/letter == WORD_LENGTH - 1/' -e 's/kept\[MAX_SIZE\]\[MAX_SIZE\]/kept[101][101]/'
    expect 'a bad index that follows from a rule' is_told 'keeps letters of `yizhonx`' '!^Cause: follows'

    if has_tools 'a missing return' "${CXX:-c++}"; then
        write_changed no_return.cpp -e 's/^    return spells(/    if (spells(/; s/^ *direction);/direction)) return true;/'
        expect 'a missing return' judges 1 "^(Cause|Warning): $(at 'bool spells'): .spells. \\(lines "
    fi

    # The scribbled stack makes sure that the value is not 0. Only large grids look at it.
    write_changed unset.c \
        -e 's/^static void keep_words_from.*/static void scribble(void) { volatile int junk[999]; for (int i = 0; i < 999; i++) junk[i] = 99; } & volatile int unset[64]; if (size > 50 \&\& unset[32]) return;/' \
        -e 's/^ *keep_words_from(row, column);/{ void (*volatile first)(void) = scribble, (*volatile then)(int, int) = keep_words_from; first(); then(row, column); }/'
    if can_set_locals 'a variable with no value'; then
        expect 'a variable with no value' \
            is_told '`unset.*` may have no value|Has a local variable no value' '!side of'
    fi

    # `kept` is never set to -1, but the sanitizer fills new memory with negative bytes.
    write_from uncleared.c -e 's/^#include <stdio.h>/&@#include <stdlib.h>/' \
        -e 's/^static bool kept.*/static signed char *kept[MAX_SIZE];/; s/kept.row..column. ?/kept[row][column] >= 0 ?/' \
        -e 's/if (scanf("%5000s"/if (!(kept[row] = malloc(size)) || scanf("%5000s"/'
    expect 'memory from malloc with no value' is_told 'built in another way.* Is memory from .malloc. or .new. read'
    expect 'and in Chinese' in_chinese 1 '^Cause: .*.malloc. 或 .new. 申请的内存，是不是没有初始化'
fi

PROBLEM=word_square
write_script far_corner '"$reference" | awk "NR == 91 && length > 90 { \$0 = substr(\$0, 1, 79) 0 substr(\$0, 81) } 1"'
expect 'the window on a large grid is around the fault' is_told 'a side of 91' '!arrays' \
    '^Input: 92 lines, up to 91 wide. Lines 86 to 92, from column 61:' \
    '^Found: 91 lines, up to 91 wide. Lines 85 to 91, from column 61:' '^    [*a-z]{19}0'
write_script strange '"$reference" | tr a-z Q'
expect 'no rule, where the plainest probe gets a strange answer' is_told 'not found'
write_script moved '"$reference" | sed "s/^\(.*\)[*]$/*\1/"'
expect 'the * of a grid is no punctuation' judges 1 '^Cause: ' '!punctuation'
write_script marks '"$reference" | tr "*a-z" 01'
expect 'marks for letters' is_told 'prints `0+` here, which no answer holds: .* only letters and `\*`'
write_script zeros '"$reference" | sed "s/\$/@/" | tr @ "\000"'
expect 'a 0 at the end of each line' is_told 'line 1 ends in an invisible byte 0. Does a loop run one'
write_script chatty '"$reference" | awk "{ print; print \"row\", NR }"'
expect 'lines between the rows' is_told 'also prints the line `row 1`'
write_changed goodbye.c 's/^    return 0;/    puts("运行结束");/'
expect 'a last line in Chinese' is_told 'also prints the line `运行结束`' '!lack its'
write_changed suffix.c "s/putchar('.n')/puts(\"完毕\")/"
expect 'Chinese after each row' is_told 'has `完毕` too much. Which statement' '!lack its'
write_changed joined.c -e 's/^static int size;/& static char shown[101][100];/' \
    -e "s/putchar(kept\(.*\));/shown[row][column] = kept\1;/; /putchar('.n')/d" \
    -e 's/^    return 0;/    for (int row = 0; row < size; row++) puts(shown[row]);/'
expect 'rows with no room for their 0' is_told 'bytes follow .* Do the rows run together'
write_changed assigns.c "s/== WORD\\[0\\])/= WORD[0])/"
expect '= for ==' is_told "$(at '] = WORD'): a condition has .=.* With .==. in each such condition it is right here" '!The rule' '!Lines'
write_changed thrice.c -e 's/== WORD\[0\])/= WORD[0])/' \
    -e 's/^    if (letter == WORD_LENGTH)/    int end = 0; if (letter = 0) end = 0; if (letter = WORD_LENGTH)/'
expect '= for ==, twice on one line and once on another' \
    is_told "Lines $(line_of 'int end'), $(line_of '] = WORD') each have this. With .==."
write_changed meant.c -e 's/^    return 0;/    int done = 0; if (done = size) return 0; return 1;/' \
    -f tests/checks/wrong/word_square/direction_missing.sed
expect 'an = that is meant' is_told 'misses words that run up-right' '!condition has'
write_changed address.c 's/"%d", &size/"%d", size/'
expect 'scanf without &' is_told "$(at '"%d"'): .scanf. is given .* With .if .scanf..%d., &size" '^RE '
write_changed typedef.c 's/"%d", &size/"%d", size/; s/^static int size;/typedef int Side_32; static Side_32 size;/'
expect 'and for a type with another name' is_told "$(at '"%d"'): .scanf. is given .*&size"
write_script one_cell '"$reference" | sed "2s/./Q/5"'
expect 'a cell that differs' is_told 'not found. Here row 2, column 5 of its output is `Q`'

PROBLEM=monster_light
write_changed addresses.c 's/&rows, &columns/rows, columns/'
expect 'scanf without two &' is_told 'With .*&rows, &columns.* it is right here'
write_changed everywhere.c '/scanf/s/&//g'
expect 'a promise names every line that it needs' is_told \
    "$(at '"%d"'): .* Lines $(line_of '"%d"'), $(line_of '"%d %d"') each have this. With .*&maps.* all those lines"
write_changed by_cell.c 's/"%10000s", map\[row\]) != 1)/"%c", map[row]) != 1 || fread(map[row] + 1, 1, (size_t)columns - 1, stdin) > 1000)/'
expect 'line ends, where a row may start with a digit' is_told 'take a line end for a cell'

# Wrong on a sample, and on the first probe with air only the first time.
write_script fickle 'cat >"$here/given"
if cmp -s "$here/given" "$here/sample"; then echo Maybe
elif [ "$(tr -cd 0YHFR <"$here/given")" = 0 ] && grep -qx "#0#" "$here/given" && mkdir "$here/seen" 2>/dev/null; then echo No
else "$reference" <"$here/given"; fi'
CASE=$TMP/sample
cp tests/monster_light/sample1.in "$CASE"
expect 'a probe must fail twice' judges 1 '!The rule' '^Cause: two runs'

# No probe has two `R` side by side.
printf '1\n3 2\nRR\n##\n##\n' >"$CASE"
write_script odd_top 'cat >"$here/given"
if [ "$(sed -n 3p "$here/given")" = RR ] && grep -q "^3 2" "$here/given"; then echo Yes; else "$reference" <"$here/given"; fi'
expect 'a control, where no rule fits' is_told \
    'not found. .* moved to the middle, and it passed that. The two runs differ in where' '!Run your'
printf '1\n2 2\n##\nRR\n' >"$CASE"
write_script odd_bottom 'cat >"$here/given"
if [ "$(sed -n 4p "$here/given")" = RR ]; then echo Yes; else "$reference" <"$here/given"; fi'
expect 'two rows have no middle' is_told 'moved up to the first row, and it passed that' '!middle'
printf '1\n1 3\n#RR\n' >"$CASE"
write_script odd_right 'cat >"$here/given"
if grep -qx "#RR" "$here/given"; then echo Yes; else "$reference" <"$here/given"; fi'
expect 'nor has a row with one cell of room' is_told 'moved left to the first column' '!middle'
printf '1\n1 2\nRF\n' >"$CASE"
write_script odd_way 'cat >"$here/given"
if grep -qx RF "$here/given"; then echo Yes; else "$reference" <"$here/given"; fi'
expect 'a mirrored control' is_told 'mirrored, left for right, .* left over from an earlier search'
{ printf '1\n60 2\n' && repeat 49 '##\n' && echo RR && repeat 10 '##\n'; } >"$CASE"
write_script odd_row 'cat >"$here/given"
if [ "$(sed -n 52p "$here/given")" = RR ] && grep -q "^60 " "$here/given"; then echo Yes; else "$reference" <"$here/given"; fi'
expect 'the window on a tall map is around its picture' judges 1 '^Input: 62 lines.* Lines 42 to 62,' '^    RR$'

CASE='' TIME_LIMIT=0.1
write_changed crowd.c 's/^    while (maps-- > 0) {/    for (volatile int n = maps; n > 50;) {} &/'
expect 'many cases together' is_told 'these [0-9]+ cases together run out of time, but each.* same cells again' \
    '^Input: [0-9]+ cases, too many to show\.$' '!^    [0#YHFR]+$' '!never end'

# shellcheck shell=sh disable=SC2016 # scripts in quotes
# Each kind of cause that no solution in tests/checks/wrong/ has, and the Chinese sentences.
. tests/checks/helpers/judging.sh

# is_told PATTERN [MORE...]: the first pattern is for the first cause.
is_told() {
    cause=$1
    shift
    judges 1 "$@" && grep -E '^(Cause|Warning)' "$TMP/stdout" &&
        grep '^Cause: ' "$TMP/stdout" | head -n 1 | grep -Eq -- "$cause"
}

write_script prompt 'printf "请输入："; "$reference"'
expect 'a prompt' is_told '`请输入：` stands before it' 'found: +请输入：' '!\\xE8'
write_script control 'printf "\033[2J\n"; "$reference"'
expect 'a control character' is_told 'also prints the line `\\x1B\[2J`' "!$(printf '\033')"
write_script shouts '"$reference" | tr od OD'
expect 'letter case' is_told 'only the letter case .* `My GOD!` for `My God!`'
write_script wide '"$reference" | sed s/!/！/'
expect 'a full-width character' is_told '`！` is a full-width character; the answer has `!`'
write_script spaced '"$reference" | sed "s/A/A /"'
expect 'blanks' is_told 'only blanks or line breaks'
write_script first_only '"$reference" | sed 1q'
expect 'answers missing' is_told 'only 1 of the 2 lines' '!kept between'
write_script needs_crlf 'sed "2,\$s/.\$//" | "$reference"'
expect 'CRLF only' is_told 'right with CRLF line ends only'
write_script unsteady 'echo $$'
expect 'different from run to run' is_told 'two runs .* different'
write_script steady 'echo 42'
expect 'nothing found' is_told 'not found. Line 1 of its output is `42`' '!two runs'
write_script short '"$reference" | sed "/^[A-J]*\$/s/.\$//"'
expect 'an order that ends early' is_told 'ends, while pair A can still go'
write_script no_blank_line '"$reference" | sed "s/^\$/My God!/"'
expect 'a board that must be bare' is_told 'no letters, so the answer is an empty line'

write_changed files.c 's/^    int boards = 0;/& freopen("in.txt", "r", stdin); return 0;/'
expect 'freopen' is_told 'prints nothing, and files.c:74 calls `freopen`'

if has_sanitizers 'causes on a line'; then
    write_changed null.c 's/return letters \/ 2;/volatile int *volatile none = 0; return *none;/'
    expect 'a crash' is_told '^Cause: null.c:55: '
    write_changed format.c 's/scanf("%d", &boards)/scanf("%d", boards)/'
    expect 'a wrong format' is_told 'format.c:75: ' '^RE '

    PROBLEM=word_square
    write_changed far.c 's/kept\[row + i/kept[90000000 + row + i/'
    expect 'an index' is_told '^Cause: far.c:31: index 900000[0-9]+ is outside an array of length 5000: `kept'
    write_changed small.c 's/kept\[MAX_SIZE\]\[MAX_SIZE\]/kept[101][99]/'
    expect 'the size' is_told 'from a side of 100 on' '^Warning: small.c:[0-9]+: index 99 is outside' \
        '^Input: 101 lines, up to 100 wide. Lines [0-9]+ to'
    expect 'a large case fits the screen' [ "$(sed -n '/^Input/,$p' "$TMP/stdout" | wc -l)" -le 35 ]

    # Passing cases read at -1 too, so the lost direction is what made the answer wrong.
    write_changed two_bugs.c -e 's/ || column < 0//' -f tests/checks/wrong/word_square/direction_missing.sed
    expect 'a report that passing cases share' is_told 'misses words that run up-right' \
        '^Warning: two_bugs.c:21: index -1 ' '!^Cause: two_bugs'

    if has_tools 'a missing return' "${CXX:-c++}"; then
        write_changed no_return.cpp -e 's/^    return spells(/    if (spells(/; s/^ *direction);/direction)) return true;/'
        expect 'a missing return' judges 1 '^(Cause|Warning): no_return.cpp:16: `spells` \(lines 16 to 25\)'
    fi

    # The scribbled stack makes sure that the value is not 0. Only large grids look at it.
    write_changed unset.c \
        -e 's/^static void keep_words_from.*/static void scribble(void) { volatile int junk[999]; for (int i = 0; i < 999; i++) junk[i] = 99; } & volatile int unset[64]; if (size > 50 \&\& unset[32]) return;/' \
        -e 's/^ *keep_words_from(row, column);/{ void (*volatile first)(void) = scribble, (*volatile then)(int, int) = keep_words_from; first(); then(row, column); }/'
    if [ -n "$(. tests/tools/judge/languages.sh && COMPILER=$CC && zeroing_flags)" ]; then
        expect 'a variable with no value' \
            is_told 'unset.c:27: `unset.*` may have no value|local variable or array with no value' '!large sizes'
    else
        skip 'a variable with no value: the compiler cannot make variables start at 0'
    fi
fi

PROBLEM=monster_light
write_script swapped '"$reference" | sed "s/Yes/no/; s/No/Yes/; s/no/No/"'
LC_ALL='' LC_MESSAGES='' LANG=zh_CN.UTF-8
export LC_MESSAGES LANG
expect 'Chinese' is_told '^Cause: Yes 表示有怪物能生成：.*输出 Yes，应为 No。$'
LC_ALL=C
expect 'LC_ALL comes before LANG' is_told '^Cause: Yes means that a monster can spawn'

# Each sentence has Chinese in its second half, and the same values in both.
are_translated() {
    cat tests/tools/judge/sentences.h tests/tools/statement/*.c | awk '
        /^static const Sentence [A-Z_]* = [{]$/ { name = $4; half = 1; text[1] = text[2] = ""; next }
        name { text[half] = text[half] $0; if (/",$/) half = 2 }
        name && /[}];$/ {
            good = text[1] !~ /[^ -~]/ && text[2] ~ /[^ -~]/
            for (i = 1; i <= 9; i++) good = good && !index(text[1], "$" i) == !index(text[2], "$" i)
            if (!good) { print name; bad++ }
            seen++; name = ""
        }
        END { exit bad || seen < 50 }'
}
expect 'every sentence is translated' are_translated

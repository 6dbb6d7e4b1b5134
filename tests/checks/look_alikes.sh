# shellcheck shell=sh disable=SC2016,SC1112 # backquotes in patterns, and Chinese quotes
# Characters that look like ASCII are the cause of a compile error only if one goes with them.
. tests/checks/helpers/judging.sh
PROBLEM=word_square

# is_refused PATTERN LINE...: a source of those lines gets CE, and that cause.
is_refused() {
    pattern=$1
    shift
    printf '%s\n' "$@" >"$SOL" && is_told "$pattern" '^CE '
}

SOL=$TMP/mine.c
expect 'the whole sentence' is_refused \
    '^Cause: mine.c:1: `int x = （1\); /\* （ \*/`: the Chinese `（` on line 1 only looks like `\(`\. With each such character that we found outside strings and comments replaced by the ASCII that it looks like, the file compiles\.$' \
    'int x = （1); /* （ */' 'int main(void) { return x; }'
expect 'each different one, with its first line' is_refused \
    ':2: `int main（void） \{`: [^;]*`（` on line 2 [^;]*`\(` \(the code has it 2 times\); [^;]*`）` on line 2 [^;]*; [^;]*`；` on line 4 [^;]*`;`\. With' \
    'const char *text = "，";' 'int main（void） {' 'int n = 0;' 'return （n）；' '}'
expect 'and in Chinese' in_chinese 1 '^Cause: mine.c:2：.*第 2 行的 `）` .*共 2 处.*第 4 行的 `；` .*字符串和注释之外.*就能通过编译。$'
expect 'a mark that a compiler takes into a name' is_refused 'mine.c:2: .*`；` .* 2 times.* compiles' \
    'int main(void) {' 'int n；' '' '// ，' 'n = 0;' 'return n；' '}'
expect 'one far above the error' is_refused '`，` on line 1' \
    'int i，j;' 'int main(void) {' 'int n = 0;' 'return n + i; }'
expect 'one in a macro' is_refused '`）` on line 1' '#define ZERO (0 + 0）' 'int n;' 'int main(void) { return ZERO; }'
expect 'one that only the linker minds' is_refused '`ｍ` on line 1.* compiles' 'int ｍain(void) { return 0; }'
expect 'harmless ones around one that is not' is_refused '`；` on line 1 .* 3 times.*`，` on line 4 .* compiles' \
    '#include <stdio.h>；' '#include <stdlib.h>；' 'int n;' 'int i，j;' '#include <string.h>；' \
    'int main(void) { return i; }'
expect 'a list that is too long keeps its ending' is_refused '; and there are others\. With .* compiles\.$' \
    'int ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ；' 'int main(void) { return 0; }'

expect 'one beside another error' is_refused '`；` on line 2 .* others may remain\. If this is code, type it again' \
    'int cells[N];' 'int main(void) { return 0； }'
expect 'marks that are taken for a string were not tried' is_refused \
    '`“` on line 2 [^;]*\. When we tried .* that we found outside strings and comments, an error' \
    '#include <stdio.h>' 'int main(void) { printf(“%d\n"，1)；' '}'
expect 'nor is that claimed in Chinese' in_chinese 1 '^Cause: .*在字符串和注释之外找到的.*消失' '!全部'
expect 'a remark is promised no twin' is_refused '`、` on line 2 .* if it is a remark, start the remark with `//`\.$' \
    'int main(void) {' 'return 0; 、、结束' '}'
expect 'nor in Chinese' in_chinese 1 '^Cause: .*如果是注释，请在注释的开头加上 `//`。$' '!就能通过编译'

NO_BREAK=$(printf '\302\240') NO_WIDTH=$(printf '\342\200\213')
# With Clang, which takes the blanks, this is a warning.
printf '%s\n' 'int main(void) {' "${NO_BREAK}return 0 }" >"$SOL"
expect 'blanks beside a slip need ordinary ones' judges 1 'U\+00A0.* with an ordinary blank\.$' '!remark|English mode'
expect 'in Chinese too' in_chinese 1 'U\+00A0.*换成普通的半角空格。$' '!如果是注释|输入法'
write_with "int ${NO_WIDTH} n = 0"
expect 'invisible ones are to be deleted' judges 1 'U\+200B.* Delete each of them\.$' '!remark|ordinary blank'
expect 'in Chinese too' in_chinese 1 'U\+200B.*请把这些字符都删掉。$' '!如果是注释'
expect 'a mark among them may be a remark' is_refused 'U\+00A0.*`、`.* if it is a remark' \
    'int main(void) {' "return 0;${NO_BREAK}、、结束" '}'

expect 'harmless ones beside an error' is_refused 'mine.c:4: .*name is not known' \
    '#if 1' '#pragma region 读入（一）' '#endif 结束。' 'int cells[N];' '#include <stdio.h>；' 'int n = N;'
expect 'are not mentioned' says '!only looks'
expect 'nor is one in the words of the error the cause' is_refused 'first error' '#error 还没写完，别交'
STD=c11 # in C99, Clang takes no wide letter into a name
expect 'nor one in a name that an error quotes' is_refused 'name is not known' \
    '#include <stdio.h>；' 'int main(void) { return ｍ + ｍ; }'
expect 'but on the line that is blamed it draws a warning' says '!`；`' \
    '^Warning: mine.c:2: .*`ｍ` on line 2 only looks like `m`\. If this is code, .* if it is a remark'
expect 'with no count, which would be of that line alone' says '!times'
expect 'in Chinese too' in_chinese 1 '^Warning: mine.c:2：.*`ｍ`.*如果写的是代码'
mkdir "$TMP/class" && cp "$SOL" "$TMP/class" && SOL=$TMP/class
expect "and in a folder's row" judges 1 '^mine.c +CE .*name is not known.* Warning: mine.c:2: .*`ｍ`'
SOL=$TMP/mine.c STD=''
expect 'a link error stays' is_refused 'no `main`' '#include <stdio.h>；' 'int mian(void) { return 0; }'
expect 'and blames no line' says '!^Warning'
expect 'so does a header that only C++ has' is_refused 'mine.c:1: .*file of your own' \
    '#include <bits/stdc++.h>；' 'int main(void) { return N; }'
expect 'and an error of the usual standard alone' is_refused 'mine.c:2: .*first error' \
    '#ifdef __STRICT_ANSI__' '#error C99' '#endif 结束。' 'int cells[N];'
printf 'int main(void) {\n    int 个数 = 0;\n    return 个数\n}\n' >"$SOL"
expect 'a Chinese name looks like no ASCII' judges 1 '^CE ' '!only looks'

# is_remark NUMBER SIGN LINE...: the words on that line draw the only warning.
is_remark() {
    pattern="^Warning: ${SOL##*/}:$1: this line has Chinese .* If this is code, .* start the remark with .$2.\\.\$"
    shift 2
    is_refused "${SOL##*/}:" "$@" && says "$pattern" && has_lines 1 '^Warning: .*remark'
}
expect 'a remark with no mark' is_remark 2 // 'int main(void) {' 'int n = 0; 读入边长' 'return n; }'
expect 'keeps its cause' says '^Cause: mine.c:2: .*name is not known'
expect 'in Chinese too' in_chinese 1 '^Warning: mine.c:2：这一行.*汉字.*如果是注释，请在注释的开头加上 `//`。$'
expect 'one after a full-width space' is_remark 2 // 'int main(void) {' 'int n = 0;　读入边长' 'return n; }'
printf '%s\n' 'int main(void) {' "int${NO_BREAK}个数 = 0;" 'return 0; }' >"$SOL"
# Clang takes the blank, and so gives WA.
expect 'a Chinese name is no remark if the line compiles with an ordinary blank' judges 1 'U\+00A0' '!remark'
expect 'words in a string, in a comment or on another line' is_refused 'mine.c:3: .*name is not known' \
    'int 个数;' 'int main(void) {' 'return "边长"[n]; } /* 读入 */ // 边长'
expect 'draw no warning' says '!^Warning'

# compiles_of LINE: how often the compiler runs on a source that has the line 40 times.
compiles_of() {
    : >"$TMP/calls" && repeat 40 "$1\\n" >"$SOL" && judges 1 '^CE ' >&2 && wc -l <"$TMP/calls"
}
costs_one_compile() { none=$(compiles_of 'int i, j = ;') && [ "$(compiles_of 'int i，j = ；')" -eq $((none + 1)) ]; }
write_compiler 'echo >>"$here/calls"'
expect 'any number of them costs one compile' costs_one_compile

write_compiler 'case $PWD in */twins) kill -s KILL $$ ;; esac'
expect 'a trial that is cut short shows nothing' is_refused 'name is not known' '#include <stdio.h>；' 'int cells[N];'
CC=$REAL_CC

if has_tools 'look-alikes in C++' "${CXX:-c++}"; then
    SOL=$TMP/mine.cpp
    expect 'among globals' is_refused '`，` on line 1' 'int n，m;' 'char cells[9];' 'int main() {' 'return n; }'
    expect 'a remark in C++' is_remark 2 // 'int main() {' 'int n = 0; 读入边长' 'return n; }'
    expect 'a wide name' is_refused 'mine.cpp:2: .*name is not known' '#include <bits/stdc++.h>' 'int ｎ[N];'
    printf 'int main() {\nint n = 0;\nif （n > 0） n = 1\nreturn n;\n}\n' >"$SOL"
    expect 'marks and a slip on one line' judges 1 '^(Cause|Warning): mine.cpp:3: .*`（` on .*`）` on .*If this is code'
fi

if has_tools 'blanks that only Clang takes' clang clang++; then
    export CC=clang
    # only_clang_takes NAME BYTES PATTERN: the reference has them for the blank after each `static`.
    only_clang_takes() (
        export CXX=clang++
        TASK=stress ROUNDS=1
        write_changed "$1" -e "s/^static /static$(printf %b "$2")/" -e '1s/^/#include <stdio.h>；\
/'
        judges 0 "^Warning: $(at static)(:|：).*$3" '!`；`' && has_lines 1 '^Warning'
    )
    expect 'Clang and C' only_clang_takes mine.c '\0302\0240' 'U\+00A0.* times\)\. Clang .* GCC, .* may refuse'
    THROUGH='env LC_ALL= LC_MESSAGES=zh_CN'
    expect 'Clang and C++' only_clang_takes mine.cpp '\0343\0200\0200' 'U\+3000.*评测机用的 GCC'
    THROUGH='' SOL=$TMP/mine.c
    printf '%s\n' 'int main(void) {' "${NO_BREAK}return 0 }" >"$SOL"
    expect 'Clang, and a slip beside them' is_told 'Is a `;` missing' '^Warning: .*U\+00A0.* ordinary blank\.$' '!remark'
    CC=$REAL_CC
fi

if has_tools 'look-alikes in Python' python3; then
    SOL=$TMP/mine.py
    # pasted BYTES PATTERN
    pasted() { printf 'if 1:\n%b1  # %b\n' "$1" "$1" >"$SOL" && is_told "mine.py:2: .*$2.* compiles" '!times'; }
    expect 'a no-break space' pasted '\0302\0240' '`\\xC2\\xA0` \(U\+00A0\) on line 2 only looks like a blank'
    expect 'a full-width space' pasted '\0343\0200\0200' 'U\+3000\) on line 2 only looks like a blank'
    expect 'a space with no width' pasted ' \0342\0200\0213' 'U\+200B\) on line 2 is invisible'
    expect 'a dash' pasted ' \0342\0200\0223' '`–` .* only looks like `-`'
    expect "a blog's footer" is_refused '`—` .* 4 times.* start the remark with `#`' 'n = 1' '————'
    expect 'a remark in Python' is_remark 1 '#' 'n = 0  读入边长'
    printf '%s\n' '读入边长' >"$SOL"
    expect 'but not one that compiles' judges 1 '^RE ' '!remark'
    expect 'a wide name, which Python takes' is_refused 'Is a `\)` missing|unexpected EOF' 'ｎ = 1' 'print(n'
    expect 'and a mark on its line' is_refused '`（` on line 1' 'ｎ = abs（1)'
fi

if has_tools 'look-alikes in Java' javac javap java; then
    SOL=$TMP/mine.java
    expect 'a remark in Java' is_remark 2 // 'class Main { int f() {' 'int n = 0; 读入边长' 'return n; } }'
    expect 'a wide name, which Java takes' is_refused 'mine.java:2: .*might not have been init' \
        'class Main { int f() { int ｎ;' 'return ｎ; } }'
    expect 'and a mark after it' is_refused '`；` on line 2 .* compiles' 'class Main { int f() { int ｎ = 1;' 'return ｎ； } }'
    expect 'a class that our copy is not named for' is_refused '`；` on line 1 .* others may remain' 'public class Grid { int n； }'
fi

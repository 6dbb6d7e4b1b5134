# shellcheck shell=sh disable=SC2016,SC1111 # backquotes in patterns, and Chinese quotes
# What counts as code in each language, and that no hint rests on anything else.
. tests/checks/helpers/judging.sh

# keeps KIND TEXT CODE: with printf's backslash escapes, and ~ for a byte that is no code.
keeps() {
    printf '%b' "$2" >"$TMP/text"
    SOL_KIND=$1 "$BUILD/statement/$PROBLEM" code "$TMP/text" | tr '\013' '~' >"$TMP/stdout"
    stream_is stdout "$3"
}
sees() { expect "$1: $2" keeps "$@"; }

for kind in compiled java; do
    sees $kind 'a; // "b\r\nc; /* d\n*/ e' 'a; ~~~~~\r\nc; ~~~~\n~~ e'
    sees $kind 'a("//", "\\"/*\\\\", b) # c' 'a("~~", "~~~~~~", b) # c'
    sees $kind "a = '\"' + '\\\\'' + b" "a = '~' + '~~' + b"
    sees $kind 'a("open);\nb /*/ open' 'a("~~~~~~\nb ~~~~~~~~'
done
sees compiled '// a\\\r\nb\nc' '~~~~~\r\n~\nc'
sees java '// a\\\nb' '~~~~~\nb'
sees compiled "1'000; // a" "1'000; ~~~~"
sees compiled 'R"(a"\n\\)" b' 'R"(~~\n~)" b'
sees java '"""\n"a"\n""" b' '"""\n~~~\n""" b'
sees python 'a // b # "c\nd = "#" /* e' 'a // b ~~~~\nd = "~" /* e'
sees python "'''a'\n#''' b \"\"\"'''\"\"\" ''" "'''~~\n~''' b \"\"\"~~~\"\"\" ''"
sees python 'a("“b”"); c("d”)' 'a("~~~~~~~"); c("~”)'

TASK=stress ROUNDS=3 PROBLEM=word_square
if has_tools 'code in C++' "${CXX:-c++}"; then
    SOL=$TMP/old.cpp
    printf '#include <iostream>\n/*\nusing namespace std;\n*/\nint main() { cout << 1; }\n' >"$SOL"
    expect 'using namespace std, in a comment' is_told 'need `std::` before it'
fi
SOL=$TMP/block.c
printf 'int main(void) { /* 注意\n， */ return 0 }\n' >"$SOL"
expect 'punctuation in a comment that began on another line' is_told 'Is a `;` missing'
printf '#include <stdio.h>\nint main(void) { puts("请输入：”); }\n' >"$SOL"
expect 'a string that a Chinese quote closes' is_told 'block.c:2: .*the Chinese `”`' '!times'

if has_tools 'code in Python' python3; then
    SOL=$TMP/mine.py
    printf 'for row in range(7)  # ---- else if ----\n    pass\n' >"$SOL"
    expect 'dashes in a comment' is_told 'Is a `:`' '!meant'
    echo 'print("----- && ++"' >"$SOL"
    expect 'dashes in a string' is_told 'Is a `\)` missing|unexpected EOF' '!meant'
    printf '"""\nsys.stdin = open("in.txt")\n"""\nn = 0  # open("out.txt", "w")\n' >"$SOL"
    expect 'files that only comments open' is_told 'prints nothing' '!named file'
    { echo "import sys; note = '#'; sys.stdin = open('a.in')" && cat tests/checks/right/word_square.py; } >"$SOL"
    expect 'and one that code does' is_told 'mine.py:1 opens a named file, and through'
fi

if has_tools 'code in Java' javac javap java; then
    SOL=$TMP/mine.java
    echo 'class Main { public static void main(String[] words) { /* new PrintWriter(new File("a")) */ } }' >"$SOL"
    expect 'a writer in a comment' is_told 'prints nothing' '!flushed' '!named file'
fi

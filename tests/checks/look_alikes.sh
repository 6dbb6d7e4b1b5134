# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# A character that looks like ASCII is the cause of a compile error only if one goes with it.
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
    '^Cause: mine.c:1: `（` is a Chinese \(full-width\) character; code needs the ASCII `\(`: `int x = （1\); /\* （ \*/`$' \
    'int x = （1); /* （ */'
expect 'a mark that a compiler takes into a name' is_refused 'mine.c:2: `；` is a Chinese .* 2 times' \
    'int main(void) {' 'int n；' '' '// ，' 'n = 0;' 'return n；' '}'
expect 'one far above the error' is_refused 'mine.c:1: `，`' \
    'int i，j;' 'int main(void) {' 'int n = 0;' 'return n + i; }'
expect 'one in a macro' is_refused 'mine.c:1: `）`' '#define ZERO (0 + 0）' 'int n;' 'int main(void) { return ZERO; }'
expect 'harmless ones beside an error' is_refused 'mine.c:4: .*name is not known' \
    '#if 1' '#pragma region 读入（一）' '#endif 结束。' 'int cells[N];' '#include <stdio.h>；' 'int n = N;'
expect 'nor in the words of the error' is_refused 'first error' '#error 还没写完，别交'
expect 'harmless ones around one that is not' is_refused 'mine.c:4: `，`' \
    '#include <stdio.h>；' '#include <stdlib.h>；' 'int n;' 'int i，j;' '#include <string.h>；' \
    'int main(void) { return i; }'
expect 'one beside another error' is_refused 'mine.c:2: `；`' 'int cells[N];' 'int main(void) { return 0； }'
expect 'a link error stays' is_refused 'no `main`' '#include <stdio.h>；' 'int mian(void) { return 0; }'
expect 'so does a header that only C++ has' is_refused 'mine.c:1: .*file of your own' \
    '#include <bits/stdc++.h>；' 'int main(void) { return N; }'
expect 'and an error of the usual standard alone' is_refused 'mine.c:2: .*first error' \
    '#ifdef __STRICT_ANSI__' '#error C99' '#endif 结束。' 'int cells[N];'
printf 'int main(void) {\n    int 个数 = 0;\n    return 个数\n}\n' >"$SOL"
expect 'a Chinese name looks like no ASCII' judges 1 '^CE ' '!^Cause: .*(full-width|only looks)'

write_compiler 'case $PWD in */twins) kill -s KILL $$ ;; esac'
expect 'a trial that is cut short shows nothing' is_refused 'name is not known' '#include <stdio.h>；' 'int cells[N];'
CC=$REAL_CC

if has_tools 'look-alikes in C++' "${CXX:-c++}"; then
    SOL=$TMP/mine.cpp
    expect 'among globals' is_refused 'mine.cpp:1: `，`' 'int n，m;' 'char cells[9];' 'int main() {' 'return n; }'
    expect 'a wide name' is_refused 'mine.cpp:2: .*name is not known' '#include <bits/stdc++.h>' 'int ｎ[N];'
fi

if has_tools 'look-alikes in Python' python3; then
    SOL=$TMP/mine.py
    # pasted BYTES PATTERN
    pasted() { printf 'if 1:\n%b1  # %b\n' "$1" "$1" >"$SOL" && is_told "mine.py:2: $2" '!times'; }
    expect 'a no-break space' pasted '\0302\0240' '`\\xC2\\xA0` \(U\+00A0\) only looks like a blank'
    expect 'a full-width space' pasted '\0343\0200\0200' '.*U\+3000\) only looks like a blank'
    expect 'a space with no width' pasted ' \0342\0200\0213' '.*U\+200B\) is an invisible character'
    expect 'a dash' pasted ' \0342\0200\0223' '`–` .* only looks like a minus'
    expect 'a wide name, which Python takes' is_refused 'Is a `\)` missing|unexpected EOF' 'ｎ = 1' 'print(n'
    expect 'and a mark on its line' is_refused 'mine.py:1: `（`' 'ｎ = abs（1)'
fi

if has_tools 'look-alikes in Java' javac javap java; then
    SOL=$TMP/mine.java
    expect 'a wide name, which Java takes' is_refused 'mine.java:2: .*might not have been init' \
        'class Main { int f() { int ｎ;' 'return ｎ; } }'
    expect 'and a mark after it' is_refused 'mine.java:2: `；`' 'class Main { int f() { int ｎ = 1;' 'return ｎ； } }'
fi

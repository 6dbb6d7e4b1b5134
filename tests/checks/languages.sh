# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# Source files as students save them. make stress, with few rounds, keeps the failing ones short.
. tests/checks/helpers/judging.sh
GBK_COMMENT=$(printf '\327\242\312\315')
PROBLEM=word_square

write_changed gnu.c 's/<stdio.h>/<stdio.h>\
#ifdef __STRICT_ANSI__\
#error needs GNU C\
#endif/'
expect 'GNU C' judges 0 '^Judging .*\(GNU C11\)' '^Warning: choose GNU C11 .* as C99 \(gnu.c:6: .*needs GNU C'
STD='c99'
expect 'STD pins a standard' judges 1 '^CE '
STD=

if has_tools 'C++' "${CXX:-c++}"; then
    write_changed new.cpp 's/^    return 0;/    static_assert(__cplusplus > 201402, "too old"); return 0;/'
    expect 'C++17' judges 0 '^Warning: choose C\+\+17 .* as C\+\+14 \(new.cpp:50: .*too old'
    write_changed old.cpp 's/kept/constexpr/g'
    expect 'C++98' judges 0 '^Warning: choose C\+\+98 .*old.cpp:13: '
    if has_sanitizers 'CXX with a sanitizer'; then
        write_changed plain.cpp ''
        (
            export CXX="${CXX:-c++} -fsanitize=address"
            expect 'CXX with a sanitizer' judges 0 '!^Warning'
        )
    fi
fi

TASK=stress ROUNDS=3
if has_tools Python python3; then
    SOL="$TMP/my folder/mine.py"
    { echo "# $GBK_COMMENT" && cat tests/checks/right/word_square.py; } | to_crlf >"$SOL"
    expect 'Python with CRLF and GBK' judges 0 '\(Python 3\). Limits: 3 s .*189 MB' '!^Warning'
    printf 'n = int(input())\n\ndef first(row):\n    return row[n]\n\nfirst(input())\n' >"$SOL"
    expect 'a Python exception' judges 1 '^RE ' '!Traceback' \
        '^Cause: mine.py:4: IndexError: .*`return row\[n\]`'
    echo 'print "Python 2"' >"$SOL"
    expect 'a Python syntax error' judges 1 '^CE ' SyntaxError
fi

if has_tools Java javac javap java; then
    SOL="$TMP/my folder/mine.java"
    printf 'package week.three;\r\n// %s\r\nclass Helper {}\r\npublic class Grid {\r\n%s\r\n%s\r\n}}\r\n' \
        "$GBK_COMMENT" 'public static void main(String[] words) {' 'words[0] = "";' >"$SOL"
    expect 'a Java exception, in a package' judges 1 '\(Java\). Limits: 3 s .*189 MB' \
        '^Warning: a judge wants `class Main`.*`week.three.Grid`' \
        '^Cause: mine.java:6: java.lang.ArrayIndexOutOfBoundsException'
fi

# A PATH with only the utilities that the scripts start with.
mkdir "$TMP/bin"
for tool in sh awk sed grep find mkdir rm touch cat od tr mv; do
    ln -s "$(command -v "$tool")" "$TMP/bin/$tool"
done
lacks_tool() (
    write_solution "$1" </dev/null
    PATH=$(cd "$TMP/bin" && pwd)
    judges 2 "$2" && [ "$(grep -c '' "$TMP/stdout")" -eq 1 ]
)
expect 'no Python' lacks_tool mine.py 'no python3 here. Install Python 3'
expect 'no Java' lacks_tool mine.java 'no javac here. Install a JDK'

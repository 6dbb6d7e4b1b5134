# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# Source files as students save them. make stress, with few rounds, keeps the failing ones short.
. tests/checks/helpers/judging.sh
GBK_COMMENT=$(printf '\327\242\312\315')
PROBLEM=word_square

write_changed gnu.c 's/<stdio.h>/<stdio.h>\
#ifdef __STRICT_ANSI__\
#error needs GNU C\
#endif/'
expect 'GNU C' judges 0 '^Judging .*\(GNU C11\)' \
    "^Warning: it was built as GNU C11, since here .* as C99.*$(at '#error'): .*needs GNU C.* may refuse" '!choose'
STD='c99'
expect 'STD pins a standard' judges 1 '^CE '
STD=

real_cxx=${CXX:-c++}
if has_tools 'C++' "$real_cxx"; then
    write_changed new.cpp 's/^    return 0;/    static_assert(__cplusplus > 201402, "too old"); return 0;/'
    expect 'C++17' judges 0 "^Warning: choose C..17 .* here .* as C..14 .$(at 'too old'): .*too old"
    write_changed old.cpp 's/kept/constexpr/g'
    expect 'C++98' judges 0 "^Warning: choose C..98 .*$(at constexpr): "
    printf '#include <iostream>\nint main() { int n; cin >> n; }\n' >"$SOL"
    expect 'no using namespace std' is_told 'cpp:2: .*need `std::` before it'
    printf '#include <vector>\nvector<int> rows;\nint main() {}\n' >"$SOL"
    expect 'nor for a type' is_told 'cpp:2: .*need `std::` before it'
    printf '#include <algorithm>\nstruct Cell {} cells[9];\nint main() { sort(cells, cells + 9); }\n' >"$SOL"
    expect 'no promise, since the line has another fault' is_told 'cpp:3: .*need `std::`' '!compiles'
    printf '#include <map>\nint main() { return map[0]; }\n' >"$SOL"
    expect 'a name of std that it would not mend' is_told 'cpp:2: .*This name is not known' '!using namespace'
    printf '#include <iostream>\nint main() { std::cout << 1; }\n' >"$SOL"
    with_cxx() (export CXX="$1" && shift && judges "$@")
    expect 'a C compiler as CXX' with_cxx "$REAL_CC" 2 'does not link C\+\+' '!^(CE|Cause)'
    printf 'int missing();\nint main() { return missing(); }\n' >"$SOL"
    expect "a link error that is the solution's" judges 1 '^CE '
    printf 'int f() {\nreturn 1;\nint main() {\nreturn 0;\n}\n' >"$SOL"
    expect 'a missing } between functions' is_told 'Is a `}` missing'
    if has_sanitizers 'CXX with a sanitizer'; then
        write_changed plain.cpp ''
        expect 'CXX with a sanitizer' with_cxx "$real_cxx -fsanitize=address" 0 '!^Warning'
    fi
fi

TASK=stress ROUNDS=3
write_solution wide.c </dev/null
{ printf '\377\376' && awk '{ gsub(/./, "&@"); printf "%s\n@", $0 }' "tests/reference/$PROBLEM.c" | tr @ '\000'; } >"$SOL"
mkdir "$TMP/apple"
printf '#!/bin/sh\n%s "$@" | sed "s/ /  /g"\n' "$(command -v od)" >"$TMP/apple/od" && chmod +x "$TMP/apple/od"
with_apples_tools() (PATH=$(cd "$TMP/apple" && pwd):$PATH && judges "$@")
if has_tools UTF-16 iconv; then
    expect "UTF-16, with Apple's od" with_apples_tools 0 '!^Warning'
fi

printf '#!/bin/sh\necho __TEXT __DATA __OBJC; echo 1 1 9000000000\n' >"$TMP/apple/size" && chmod +x "$TMP/apple/size"
write_changed exits.c 's/^    return 0;/    return 3;/'
expect "the third column of Apple's size is no memory" with_apples_tools 1 '^RE ' '!global arrays'

if has_tools Python python3; then
    SOL="$TMP/my folder/mine.py"
    { echo "# $GBK_COMMENT" && cat tests/checks/right/word_square.py; } | to_crlf >"$SOL"
    expect 'Python with CRLF and GBK' judges 0 '\(Python 3\). Limits: 3 s \(with the usual allowance\), 125 MB\.$' '!^Warning'
    { echo 'spare = b"x" * (155 << 20)' && cat tests/checks/right/word_square.py; } >"$SOL"
    TASK=judge CASE=tests/word_square/sample1.in
    expect 'Luogu gives Python no more memory' is_told ' 1[67][0-9] MB of memory or more, and the limit is 125 MB' '^MLE '
    { echo 'spare = b"x" * (155 << 20)' && cat tests/checks/right/lianliankan.py; } >"$SOL"
    PROBLEM=lianliankan CASE=tests/lianliankan/sample.in
    expect 'HUSTOJ does' judges 0 ' 192 MB ' '!^Warning'
    PROBLEM=word_square TASK=stress CASE=''
    printf 'n = int(input())\n\ndef first(row):\n    return row[n]\n\nfirst(input())\n' >"$SOL"
    THROUGH='env FORCE_COLOR=1 PYTHON_COLORS=1'
    expect 'a Python exception, with colour asked for' judges 1 '^RE ' '!Traceback' \
        '^Cause: mine.py:4: IndexError: .*`return row\[n\]`'
    THROUGH=''
    printf 'import threading\ndef main():\n    print([][0])\nthreading.Thread(target=main).start()\n' >"$SOL"
    expect 'an exception in a thread' is_told 'mine.py:3: IndexError' '^WA ' '!prints nothing'
    printf 'n = input()\nfor row in range(n):\n    pass\n' >"$SOL"
    expect 'text as a number' is_told 'mine.py:2: TypeError.* need `int\(\.\.\.\)`'
    echo 'print("Case " + 1)' >"$SOL"
    expect 'or a number as text' is_told 'mine.py:1: TypeError.* Text and numbers are mixed up'
    printf 'if True:\n    n = 1\n  print(n)\n' >"$SOL"
    expect 'indentation' is_told 'mine.py:3: IndentationError.*The indentation is wrong' '^CE ' '!Main\.py'
    printf 'for row in range(7)\n    pass\n' >"$SOL"
    expect 'a missing :' is_told 'mine.py:1: SyntaxError.*Is a `:`'
    printf 'if 1:\n    pass\nelse if 2:\n    pass\n' >"$SOL"
    expect 'else if' is_told 'mine.py:3: SyntaxError.*`elif`' '!missing'
    for code in 'print(1 && 2)' 'if(!n): pass' 'while n != 1 and !n: pass'; do
        echo "$code" >"$SOL"
        expect "$code" is_told 'mine.py:1: SyntaxError.*Was `and`, `or` or `not`' '!missing'
    done
    echo 'if n != "!"' >"$SOL"
    expect 'Python has !=' is_told 'Is a `:`' '!meant'
    echo 'n++' >"$SOL"
    expect '++ in Python' is_told 'mine.py:1: SyntaxError.*Was `\+= 1`' '!missing'
    : >"$SOL"
    expect 'an empty Python file' is_told 'the file is empty'
    sed 's/\[\["\*"\] \* \([a-z]*\) for .*/[["*"] * \1] * \1/' tests/checks/right/word_square.py >"$SOL"
    expect 'one list for every row' is_told "$(at '[["*"]'): .* makes every row one and the same list" '!The rule'
    { echo 'spare = [[0] * 3] * 3' && cat "$SOL"; } >"$TMP/spare" && mv "$TMP/spare" "$SOL"
    expect 'a spare one does not take the blame alone' is_told "Lines 1, $(line_of '[["*"]') each have this"
    sed 's/0 <= r </r </; s/0 <= c </c </' tests/checks/right/word_square.py >"$SOL"
    TASK=judge
    expect 'a negative index' is_told 'does not wrap.* In Python the index -1 is the last'
    TASK=stress
    printf '#!/bin/sh\nexec python3 "$@"\n' >"$TMP/my_python" && chmod +x "$TMP/my_python"
    { echo "#!$TMP/my_python" && cat tests/checks/right/word_square.py; } >"$SOL" && chmod +x "$SOL"
    expect 'a #! line chooses the interpreter' judges 0 '\(Python, by .*my_python\)'
    chmod -x "$SOL"
    { echo 'import os; assert os.environ["ONLINE_JUDGE"]' && cat tests/checks/right/word_square.py; } >"$SOL"
    expect 'Python sees ONLINE_JUDGE' judges 0
    { echo "import sys; sys.stdin = open('word.in')" && cat tests/checks/right/word_square.py; } >"$SOL"
    expect 'Python opens a file' is_told 'mine.py:1 opens a named file, and through'
    echo 'print（1）' >"$SOL"
    expect 'Chinese punctuation in Python' is_told 'mine.py:1: .*`（` on line 1' '^CE '
    echo 'print "Python 2"' >"$SOL"
    expect 'a Python syntax error' is_told 'SyntaxError.*written for Python 2' '^CE '
    for code in 'raw_input()' 'xrange(7)' 'import Queue'; do
        echo "$code" >"$SOL"
        expect "$code" is_told 'mine.py:1: .*written for Python 2' '!misspelt'
    done
    echo 'import colections' >"$SOL"
    expect 'a module that is not there' is_told 'mine.py:1: .*module misspelt, or not installed' '!What values'
    echo 'from collections import Deque' >"$SOL"
    expect 'a name that a module lacks' is_told 'mine.py:1: .*belong to another module' '!What values'
fi

if has_tools Java javac javap java; then
    SOL="$TMP/my folder/mine.java"
    printf 'package week.three;\r\n// %s\r\nclass Helper {}\r\npublic class Grid {\r\n%s\r\n%s\r\n}}\r\n' \
        "$GBK_COMMENT" 'public static void main(String[] words) {' 'words[0] = "";' >"$SOL"
    expect 'a Java exception, in a package' judges 1 '\(Java\). Limits: 3 s .*, 125 MB\.$' \
        '^Warning: a judge wants `class Main`.*`week.three.Grid`' \
        '^Cause: mine.java:6: java.lang.ArrayIndexOutOfBoundsException'
    { echo 'package 练习;' && sed 's/class Main {/class 方阵 { static { System.getProperty("ONLINE_JUDGE").length(); }/' \
        tests/checks/right/word_square.java; } >"$SOL"
    mkdir "$TMP/桌面 one"
    for part in statement generate reference decode online_judge; do
        ln -s "$(cd "$BUILD/$part" && pwd)" "$TMP/桌面 one/$part"
    done
    usual=$BUILD
    export BUILD="$TMP/桌面 one"
    expect 'Chinese names, and ONLINE_JUDGE' judges 0 '`练习.方阵`'
    BUILD=$usual
    sed 's/public static void main/public void main/' tests/checks/right/word_square.java >"$SOL"
    run sh tests/tools/judge/start.sh stress # only a new Java runs it
    expect 'a main that is not static' says '^(Cause|Warning): its `main` is not `public static'
    : >"$SOL"
    expect 'an empty Java file' is_told 'the file is empty'
    echo 'class Main { int n = 1 }' >"$SOL"
    expect 'a missing ; in Java' is_told 'mine.java:1: .*Is a `;` missing'
    echo 'class Main { Scanner in; }' >"$SOL"
    expect 'a missing import' is_told 'This name is not known'
    echo 'class Main {' >"$SOL"
    expect 'a missing } in Java' is_told 'Is a `}` missing'
    echo 'class Main { public static void main(String[] words) {
        new Thread(() -> { throw new Error("" +
            java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()
                .contains("-Duser.language=en")); }).start(); } }' >"$SOL"
    expect 'an exception in a thread, in English' is_told 'mine.java:[0-9]: java.lang.Error: true'
    printf 'class Main { static int[] steps = {};\nstatic { steps[8] = 1; }\n%s\n' \
        'public static void main(String[] words) {} }' >"$SOL"
    expect 'the exception under Caused by' is_told 'mine.java:2: .*ArrayIndexOutOfBounds.*An index is out of range'
    printf 'class Main { public static void main(String[] words) { try {\nwords[0] = "";\n%s\n' \
        '} catch (Exception caught) { caught.printStackTrace(); } } }' >"$SOL"
    expect 'an exception that is caught and printed' is_told 'mine.java:2: java.lang.ArrayIndexOutOfBounds' '!prints nothing'
    sed 's/} } }$/} System.out.println("x"); } }/' "$SOL" >"$TMP/goes_on" && mv "$TMP/goes_on" "$SOL"
    expect 'is no cause if the program goes on to answer' judges 1 '!^Cause: mine.java:2' '^ +at Main.main' '!x09'
    for comparison in 'cell != letter' '"y" != cell \&\& i == 0 || !cell.equals(letter)'; do
        sed "s/grid.row..charAt(column) != WORD.charAt(i))/differs(\"\" + grid[row].charAt(column), i))/
            s/^class Main {/& static boolean differs(String cell, int i) {@String letter = \"\" + WORD.charAt(i);@return $comparison; }/" \
            tests/checks/right/word_square.java | tr @ '\n' >"$SOL"
        expect "strings compared by $comparison" is_told 'mine.java:6: `==` and `!=` .*`equals`' '!The rule'
    done
    MEMORY_LIMIT=1
    run sh tests/tools/judge/start.sh stress # Java 8 can start in this
    expect 'too little memory for Java itself is no RE' says '!^RE '
    MEMORY_LIMIT=''
    write_solution lines.java <<'END'
class Main { public static void main(String[] words) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt();
    String text = "";
    for (int row = 0; row < n; row++) text += in.nextLine().substring(0, n) + "\n";
    // text = in.nextLine();
    Process reference = new ProcessBuilder(System.getenv("REFERENCE")).start();
    reference.getOutputStream().write((n + "\n" + text).getBytes());
    reference.getOutputStream().close();
    for (int c; (c = reference.getInputStream().read()) >= 0;) System.out.write(c);
}}
END
    REFERENCE=$(cd "$BUILD/reference" && pwd)/$PROBLEM && export REFERENCE
    expect 'nextLine after nextInt' is_told 'lines.java:5: `nextLine` follows' '^Cause: lines.java:5: .*Exception.*`$' \
        '!Lines 5'
fi

# A PATH with only the utilities that the scripts start with.
mkdir "$TMP/bin"
for tool in sh awk sed grep find mkdir rm touch cat od tr mv; do
    ln -s "$(command -v "$tool")" "$TMP/bin/$tool"
done
lacks_tool() (
    write_solution "$1" </dev/null
    PATH=$(cd "$TMP/bin" && pwd)
    judges 2 "$2" && has_lines 1 ''
)
expect 'no Python' lacks_tool mine.py 'no python3 here. Install Python 3'
expect 'no Java' lacks_tool mine.java 'no javac here. Install a JDK'

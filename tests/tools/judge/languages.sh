# shellcheck shell=sh
# Turns a file into an argv, and passes that to hand_over; with no argv if it does not compile.
# The judge learns the rest from the SOL_ variables, and from these files in $WORK:
#   $SOL_FILE   the source, as a judge's form would receive it
#   compiler    what the compiler said;  refusal: what it said under the usual standard, if that failed
#   checked     a build with sanitizers
#   habits      lines of `freopen|system|pragma LINE`, for code that a judge would compile
CC=${CC:-cc} CXX=${CXX:-c++}
export SOL_KIND='' SOL_LANGUAGE='' SOL_FILE='' SOL_REFUSED_AS='' SOL_CLASS='' SOL_STATIC_MB='' SOL_OBSTACLE=''

# Leaks do not count, and every report is wanted, not only the first.
export ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:handle_abort=1:quarantine_size_mb=16:color=never
export UBSAN_OPTIONS=color=never PYTHONUTF8=1
unset JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS # the JVM announces them on standard error
HEADERS=$PWD/tests/tools/judge/include

language_of() {
    case $1 in
    *.c) echo c ;;
    *.cpp | *.CPP | *.Cpp | *.cc | *.cxx | *.c++ | *.C) echo cpp ;;
    *.py | *.PY) echo python ;;
    *.java | *.JAVA) echo java ;;
    esac
}

is_source() { [ -f "$1" ] && [ -n "$(language_of "$1")" ]; }

# Ends with advice. In a folder that is one line among the others.
cannot_judge() {
    [ "$TASK" = brief ] || die "SOL: $*"
    SOL_OBSTACLE=$*
    hand_over
    exit
}

# needs COMMAND ADVICE
needs() { command -v "$1" >/dev/null || cannot_judge "there is no $1 here. $2"; }

decode_from() { iconv -f "$1" -t UTF-8 "$SOURCE" >"$WORK/text" 2>/dev/null; }

# copy_source NAME: as UTF-8 without a byte order mark, which is what pasting it would give.
copy_source() {
    SOL_FILE=$1
    [ -r "$SOURCE" ] || cannot_judge 'the file cannot be read. Give it read permission.'
    case $(od -An -N2 -tx1 "$SOURCE") in
    *'ff fe'* | *'fe ff'*) decode_from UTF-16 ;;
    *) decode_from UTF-8 || decode_from GB18030 ;;
    esac || cat "$SOURCE" >"$WORK/text"
    LC_ALL=C sed "1s/^$(printf '\357\273\277')//" "$WORK/text" >"$WORK/$SOL_FILE"
}

# in_work COMMAND...: a compiler, whose messages are parsed, and which must end whatever it is fed.
in_work() (
    # shellcheck disable=SC3045 # a shell that lacks it goes on without the limit
    ulimit -t 60 2>/dev/null
    cd "$WORK" && LC_ALL=C exec "$@" </dev/null
)

# ---- C and C++

# compile FLAG...
compile() {
    # shellcheck disable=SC2086 # CC and CXX may hold flags
    in_work $COMPILER "-std=$standard" -DONLINE_JUDGE -fno-asm -iquote "${SOURCE%/*}" \
        -idirafter "$HEADERS" "$SOL_FILE" "$@"
}

compile_plain() { compile -O2 -Wall -o solution -lm >"$WORK/compiler" 2>&1; }

# Prints the flags that make local variables start at 0, which shows whether their values matter.
zeroing_flags() {
    for permit in '' -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang; do
        # shellcheck disable=SC2086 # lists of words
        $COMPILER -ftrivial-auto-var-init=zero $permit -E -x c /dev/null >/dev/null 2>&1 || continue
        echo "-ftrivial-auto-var-init=zero $permit"
        return
    done
}

compile_checked() {
    # shellcheck disable=SC2046 # a list of flags
    compile -w -g -fsanitize=address,undefined -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS \
        $(zeroing_flags) -o checked -lm
    # A compiler that ignores the flags has checked nothing.
    grep -q __asan "$WORK/checked" || rm -f "$WORK/checked"
} >/dev/null 2>&1

# The preprocessor drops comments and what `#ifndef ONLINE_JUDGE` hides.
list_habits() {
    LC_ALL=C grep -Eq 'freopen|system|optimize' "$WORK/$SOL_FILE" || return 0
    compile -E 2>/dev/null | LC_ALL=C awk -v file="\"$SOL_FILE\"" '
        /^# [0-9]+ "/ { line = $2; ours = $3 == file; next }
        ours {
            gsub(/"([^"\\]|\\.)*"/, "")
            if (/freopen *\(/ && !/stderr/) opened = line
            if (opened == line && /stdin|stdout/) print "freopen", line
            if (/(^|[^A-Za-z0-9_.>])system *\(/) print "system", line
            if (/^ *# *pragma +GCC +optimize|__attribute__.*optimize/) print "pragma", line
        }
        { line++ }' >"$WORK/habits"
}

name_of_standard() { echo "$1" | sed 's/^gnu/GNU c/; s/c/C/'; }

# try_other_standards REFUSED STANDARD...: leaves $standard at the first that works.
try_other_standards() {
    SOL_REFUSED_AS=$(name_of_standard "$1")
    mv "$WORK/compiler" "$WORK/refusal"
    shift
    for standard; do
        compile_plain || continue
        compile_checked
        return 0
    done
    mv "$WORK/refusal" "$WORK/compiler"
    return 1
}

# build_with COMPILER COPY STANDARD...: takes the first standard that works.
build_with() {
    COMPILER=$1 SOL_KIND=compiled
    needs "${COMPILER%% *}" 'Install it, or name another with CC= or CXX=.'
    case ${COMPILER%% *} in
    /*) ;;
    */*) COMPILER=$PWD/$COMPILER ;;
    esac
    copy_source "$2"
    shift 2
    standard=$1
    compile_checked &
    compile_plain
    status=$?
    wait
    if [ "$status" -ne 0 ] && ! try_other_standards "$@"; then
        SOL_LANGUAGE=$(name_of_standard "$1")
        hand_over
        return
    fi
    SOL_LANGUAGE=$(name_of_standard "$standard")
    SOL_STATIC_MB=$(size "$WORK/solution" 2>/dev/null | awk 'NR == 2 { printf "%d", $3 / 1048576 }')
    list_habits
    hand_over "$WORK/solution"
}

# pinned c|cpp: STD, if it is a standard of that language.
pinned() {
    case $1/$STD in
    c/*++*) ;;
    c/* | cpp/*++*) echo "$STD" | tr CGNU cgnu ;;
    esac
}

# shellcheck disable=SC2086 # lists of standards
build_c() {
    standards=$(pinned c)
    build_with "$CC" Main.c ${standards:-c99 gnu11 gnu89}
}

# shellcheck disable=SC2086
build_cpp() {
    standards=$(pinned cpp)
    build_with "$CXX" Main.cpp ${standards:-c++14 c++17 c++20 c++11 c++98 gnu++14}
}

# ---- Python and Java

build_python() {
    SOL_KIND=python SOL_LANGUAGE='Python 3'
    # A script that runs as it is has chosen its interpreter, and may import its neighbours.
    chosen=$(LC_ALL=C sed -n '1s/^#! *\(.*py[tp]\)/\1/p' "$SOURCE")
    # shellcheck disable=SC2086 # a command and its arguments
    if [ -x "$SOURCE" ] && [ -n "$chosen" ] && $chosen -c 'import sys' </dev/null >/dev/null 2>&1; then
        SOL_LANGUAGE="Python, by $chosen"
        [ "$TASK" = brief ] || export PYTHONPATH="${SOURCE%/*}${PYTHONPATH:+:$PYTHONPATH}"
    else
        chosen=python3
        needs python3 'Install Python 3 to judge a Python file.'
    fi
    # A version manager's wrapper would be timed with every case.
    # shellcheck disable=SC2086
    python=$($chosen -c 'import sys; print(sys.executable)' </dev/null) ||
        cannot_judge "$chosen does not start. Install Python 3 to judge a Python file."
    copy_source Main.py
    LC_ALL=C sed '1,2s/^\( *#.*coding[:=] *\)[-_.A-Za-z0-9]*/\1utf-8/' "$WORK/Main.py" >"$WORK/text"
    mv "$WORK/text" "$WORK/Main.py"
    if in_work "$python" -m py_compile Main.py >"$WORK/compiler" 2>&1; then
        hand_over "$python" -B "$WORK/Main.py"
    else
        hand_over
    fi
}

compile_java() {
    in_work javac -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8 \
        -d classes "$SOL_FILE" >"$WORK/compiler" 2>&1
}

# The class with a main method: the one that the file is named for, if there are several.
main_class() {
    in_work find classes -name '*.class' -exec javap -J-XX:TieredStopAtLevel=1 -J-Dfile.encoding=UTF-8 {} + |
        awk -v own="${SOL_FILE%.java}" '
            /^[^ ].*[{]$/ { for (i = 1; i < NF; i++) if ($i ~ /^(class|enum|interface)$/) name = $(i + 1) }
            /static .*void main[(]/ {
                sub(/<.*/, "", name)
                if (main == "" || name == own || name ~ "[.]" own "$") main = name
            }
            END { print main }'
}

build_java() {
    SOL_KIND=java SOL_LANGUAGE=Java
    for tool in javac javap java; do
        needs "$tool" 'Install a JDK to judge a Java file.'
    done
    mkdir "$WORK/classes"
    copy_source Main.java
    if ! compile_java; then # a public class needs a file of its name, which javac then tells
        javac -version >/dev/null 2>&1 || # macOS has a stub of that name
            cannot_judge 'javac does not start. Install a JDK to judge a Java file.'
        wanted=$(LC_ALL=C sed -n 's/.*should be declared in a file named \([^ /]*\.java\).*/\1/p' \
            "$WORK/compiler" | head -n 1)
        if [ -z "$wanted" ] || ! { copy_source "$wanted" && compile_java; }; then
            hand_over
            return
        fi
    fi
    SOL_CLASS=$(main_class)
    hand_over java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
        -Dstdout.encoding=UTF-8 -cp "$WORK/classes" "${SOL_CLASS:-Main}"
}

# On a Windows drive every file has the run bit, so text must also look like a script.
is_program() {
    [ -x "$1" ] || return
    case ${1##*/} in
    *.sh) ;;
    *.*) od -An -N64 -tx1 "$1" | grep -Eq '^ *23 +21| 00' ;;
    esac
}

# build_and_judge FILE: the path is absolute.
build_and_judge() {
    SOURCE=$1
    language=$(language_of "$1")
    if [ -n "$language" ]; then
        "build_$language"
    elif is_program "$1"; then
        SOL_LANGUAGE='an executable'
        hand_over "$1"
    else
        cannot_judge "'$SOL' is not a C, C++, Python or Java file. Name it .c, .cpp, .py or .java, or give an executable."
    fi
}

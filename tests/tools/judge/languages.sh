# shellcheck shell=sh
# Builds a file into SOL_PROGRAM, and describes it in the other SOL_ variables (see settings.h) and
# in these files of $WORK:
#   code                the source without its comments and the insides of its strings
#   log, compiler       what the compiler said, with and without the source lines that it echoes
#   refusal             the latter under the usual standard, if that failed
#   in_std              not empty if, with `using namespace std`, no error names the first one's line
#   checked, trial      the solution and an empty program, built with sanitizers
#   zero, pattern       the solution, with local variables that start at 0, and that do not
#   as_cpp              a C file that only builds as C++
#   slips/, mended/     edits that put common slips right, and builds with them: see mends.sh
#   twins/              a trial with ASCII for what looks like it; it has `compiles` if that built
#   habits, files/      see habits.sh
CC=${CC:-cc} CXX=${CXX:-c++}
TOP=$PWD HERE=$PWD/tests/tools/judge

# Leaks do not count, and every report is wanted, not only the first. With locals kept off the
# stack, an endless recursion would run out of time or memory before it overflowed.
ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:handle_abort=1:detect_stack_use_after_return=0
export ASAN_OPTIONS="$ASAN_OPTIONS:quarantine_size_mb=16:print_legend=0:color=never" UBSAN_OPTIONS=color=never
export PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1 PYTHON_COLORS=0 ONLINE_JUDGE=luogu
unset CLASSPATH JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS FORCE_COLOR

language_of() {
    case $1 in
    *.c) echo c ;;
    *.cpp | *.CPP | *.Cpp | *.cc | *.cxx | *.c++ | *.C) echo cpp ;;
    *.py | *.PY) echo python ;;
    *.java | *.JAVA) echo java ;;
    esac
}

is_source() { [ -f "$1" ] && [ -n "$(language_of "$1")" ]; }

# obstacle ENGLISH CHINESE: fails, with a reason that is not the solution's fault.
obstacle() {
    SOL_OBSTACLE=$(in_words "$@")
    return 1
}

has_command() { command -v "$1" >/dev/null; }

decode_from() { iconv -f "$1" -t UTF-8 "$SOURCE" >"$WORK/text" 2>/dev/null; }

# code_in FILE: see causes/code.h.
code_in() { "$JUDGE" code "$1"; }

# copy_source NAME [SED_SCRIPT]: as UTF-8 without a byte order mark, as pasting it would give.
copy_source() {
    SOL_FILE=$1
    [ -r "$SOURCE" ] ||
        obstacle 'the file cannot be read. Give it read permission.' '无法读取这个文件，请给它读权限。' ||
        return
    case $(od -An -N2 -tx1 "$SOURCE") in
    *ff*fe* | *fe*ff*) decode_from UTF-16 ;;
    *) decode_from UTF-8 || decode_from GB18030 ;;
    esac || cat "$SOURCE" >"$WORK/text" || no_room || return
    LC_ALL=C sed "1s/^$(printf '\357\273\277')//; ${2:-}" "$WORK/text" >"$WORK/$SOL_FILE" || no_room || return
    code_in "$WORK/$SOL_FILE" >"$WORK/code"
}

no_room() { obstacle 'the disk is full.' '磁盘满了。'; }

# in_work COMMAND...: a compiler, whose messages are parsed, and which must end whatever it is fed.
in_work() (
    # shellcheck disable=SC3045 # a shell that lacks it goes on without the limit
    ulimit -t 60 2>/dev/null
    cd "$WORK" && LC_ALL=C exec "$@" </dev/null
)

was_cut_short() {
    signs='signal terminated|unable to execute command|with signal|No space left|quota exceeded'
    [ -s "$WORK/compiler" ] || return 0
    echo >"$WORK/room" || return 0
    LC_ALL=C grep -Eq "^[^ ].*($signs)" "$WORK/compiler"
}

# An echoed line has a margin with a bar, or a line with a caret under it.
without_echoes() {
    LC_ALL=C awk '/^[ \t~]*\^[ \t~^]*$/ { held = ""; next }
        { printf "%s", held; held = /^ *[0-9+]* [|]/ ? "" : $0 "\n" }
        END { printf "%s", held }'
}

# compiles COMMAND...: keeps what it says, and tells a refusal from a compiler that could not finish.
compiles() {
    "$@" >"$WORK/log" 2>&1
    ending=$?
    without_echoes <"$WORK/log" >"$WORK/compiler"
    [ "$ending" -ne 0 ] || return 0
    if [ "$ending" -gt 128 ] || was_cut_short; then
        obstacle 'the compiler was stopped: it took over 60 s, or memory or the disk is full.' \
            '编译器被终止了：编译超过 60 秒，或者内存、磁盘满了。'
    fi
    return 1
}

# ---- C and C++

# compile ARGUMENT...
compile() {
    program=${COMPILER%% *}
    case $program in [!/]*/*) program=$TOP/$program ;; esac
    # shellcheck disable=SC2086 # CC and CXX may hold flags
    in_work "$program" ${COMPILER#"${COMPILER%% *}"} "-std=$STANDARD" -DONLINE_JUDGE -fno-asm \
        -iquote "${SOURCE%/*}" -idirafter include "$@"
}

compile_plain() { compiles compile "$SOL_FILE" -O2 -Wall -o solution -lm; }

# flags_for_locals zero|pattern: prints the flags that make local variables start so, if any do.
flags_for_locals() {
    for permit in '' -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang; do
        flags="-ftrivial-auto-var-init=$1 $permit"
        # shellcheck disable=SC2086 # lists of words
        $COMPILER $flags -E -x c /dev/null >/dev/null 2>&1 || continue
        echo "$flags"
        return
    done
    return 1
}

# Unoptimised, every call of a plain `inline` function is left to the linker, so our own builds
# define it. An exported `open` or `free` would displace the one that the sanitizers call.
flags_for_inline() {
    echo -fgnu89-inline -fvisibility=hidden # the first is for `__inline`, which headers need
    twin='-Dinline=static/**/inline'        # one word to the shell
    compile "$SOL_FILE" "$twin" -o twin -lm >/dev/null 2>&1 || twin=-Dinline= # as beside a prototype
    echo "$twin"
}

# build_with_locals zero|pattern: the judge calls this, since only a solution that passes needs it.
build_with_locals() {
    flags="$INLINE_FLAGS $(flags_for_locals "$1")" || return
    # Some sources link only when optimised.
    # shellcheck disable=SC2086 # a list of flags
    compile "$SOL_FILE" -w $flags -o "$1" -lm || compile "$SOL_FILE" -w $flags -O2 -o "$1" -lm
}

# compile_checked OUTPUT ARGUMENT...
compile_checked() {
    compile -w -g -fsanitize=address,undefined -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS \
        "$HERE/checked.c" -o "$@" -lm
    # A compiler that ignores the flags has checked nothing. checked.c must not supply this name.
    grep -q __asan_init "$WORK/$1" || rm -f "$WORK/$1"
} >/dev/null 2>&1

# build_checked [FLAG...]
# shellcheck disable=SC2046,SC2086 # lists of flags
build_checked() { compile_checked checked "$SOL_FILE" "$@" $INLINE_FLAGS $(flags_for_locals zero); }

build_trial() { compile_checked trial "$EMPTY"; }

# Stands in for GCC's header of this name where the C++ library lacks it, as on macOS.
write_all_headers() {
    headers='algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdarg
        cstddef cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream
        iterator limits list map memory numeric queue random set sstream stack stdexcept string
        tuple unordered_map unordered_set utility vector'
    mkdir -p "$WORK/include/bits"
    # shellcheck disable=SC2086 # a list of names
    printf '#include <%s>\n' $headers >"$WORK/include/bits/stdc++.h"
}

name_of_standard() { echo "$1" | sed 's/^gnu/GNU c/; s/c/C/'; }

# build_as_another STANDARD...: after the usual one has failed.
build_as_another() {
    usual=$STANDARD
    cp "$WORK/compiler" "$WORK/refusal"
    cp "$WORK/log" "$WORK/first_log"
    for STANDARD; do
        if compile_plain; then
            SOL_REFUSED_AS=$SOL_LANGUAGE SOL_LANGUAGE=$(name_of_standard "$STANDARD")
            build_checked | build_trial
            return 0
        fi
        [ -z "$SOL_OBSTACLE" ] || return
    done
    STANDARD=$usual
    mv "$WORK/refusal" "$WORK/compiler"
    mv "$WORK/first_log" "$WORK/log"
    return 1
}

# lines_with PATTERN: those of the source about which a compiler's log says so.
lines_with() { LC_ALL=C sed -En "s/^$SOL_FILE:([0-9]+):.*($1).*/\\1/p"; }

list_compiled_habits() {
    compile -E -dD "$SOL_FILE" >"$WORK/text" 2>/dev/null
    list_habits "$WORK/text"
    mend_inline
}

# build_with COMPILER COPY STANDARD...: takes the first standard that works.
build_with() {
    COMPILER=$1 SOL_KIND=compiled STANDARD=$3 SOL_LANGUAGE=$(name_of_standard "$3")
    has_command "${COMPILER%% *}" ||
        obstacle "there is no ${COMPILER%% *} here. Install it, or name another with CC= or CXX=." \
            "找不到 ${COMPILER%% *}。请安装它，或者用 CC= 或 CXX= 指定别的编译器。" || return
    copy_source "$2" || return
    EMPTY=empty.${SOL_FILE##*.}
    echo 'int main(void) { return 0; }' >"$WORK/$EMPTY"
    shift 3
    INLINE_FLAGS=$(may_have_plain_inline && flags_for_inline)
    # As a pipeline, since a background job would not hear Ctrl-C.
    SOL_OBSTACLE=$(build_checked | {
        compile_plain && build_trial
        echo "$SOL_OBSTACLE"
    })
    [ -z "$SOL_OBSTACLE" ] || return
    if [ ! -f "$WORK/solution" ]; then
        compile -E "$EMPTY" >/dev/null 2>&1 ||
            obstacle "'$COMPILER' does not take -std=$STANDARD. Choose another STD, CC or CXX." \
                "'$COMPILER' 不支持 -std=${STANDARD}。请换一个 STD、CC 或 CXX。" || return
        build_as_another "$@" || return
    fi
    # Some sources link only when optimised.
    [ -f "$WORK/checked" ] || [ ! -f "$WORK/trial" ] || build_checked -O1
    SOL_PROGRAM=$WORK/solution
    # The total, since an array with an initialiser counts as data, and a const one as text.
    SOL_STATIC_MB=$(size "$SOL_PROGRAM" 2>/dev/null | awk 'title == "bss" { print int($4 / 1048576) } { title = $3 }')
    ! LC_ALL=C grep -Eq '__(a|hwa|l|m|t)san_init' "$SOL_PROGRAM" || SOL_SANITIZER=yes
    mend_c
    if LC_ALL=C grep -Eq 'open|fstream|system|optimize|get|%c|erase|include *"' "$WORK/$SOL_FILE" ||
        LC_ALL=C grep -q '[^[:print:][:space:]]' "$WORK/code" || may_have_plain_inline; then
        list_compiled_habits
    fi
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
    [ -z "$SOL_PROGRAM$SOL_OBSTACLE" ] || return 0
    # A plain `inline` can be to blame only if it is the linker that refuses.
    may_have_plain_inline && compile -c Main.c -o unlinked 2>/dev/null && list_compiled_habits
    write_all_headers
    (COMPILER=$CXX STANDARD=c++14 compile -x c++ Main.c -o as_cpp) >/dev/null 2>&1
}

try_namespace() {
    first=$(lines_with ' error: ' <"$WORK/compiler" | head -n 1)
    [ -n "$first" ] && ! grep -q '^using namespace std' "$WORK/code" || return 0
    echo 'namespace std {} using namespace std;' >"$WORK/std.h"
    left=$(compile -include ./std.h -fsyntax-only "$SOL_FILE" 2>&1 | lines_with ' error: ' | head -n 1)
    [ -n "$left" ] && [ "$left" -le "$first" ] || echo yes >"$WORK/in_std"
}

# shellcheck disable=SC2086
build_cpp() {
    standards=$(pinned cpp)
    write_all_headers
    build_with "$CXX" Main.cpp ${standards:-c++14 c++17 c++20 c++11 c++98 gnu++14}
    [ -z "$SOL_PROGRAM$SOL_OBSTACLE" ] || return 0
    echo 'int *volatile made; int main() { made = new int; }' >"$WORK/links.cpp"
    ! grep -qi undefined "$WORK/compiler" || compile links.cpp -o links >/dev/null 2>&1 ||
        obstacle "'$CXX' does not link C++. Name a compiler that does, as in CXX=g++." \
            "'$CXX' 不能链接 C++ 程序。请换成 C++ 编译器，例如 CXX=g++。" || return
    try_namespace
}

# ---- Python

no_python() {
    obstacle "there is no $1 here. Install Python 3 to judge a Python file." \
        "找不到可用的 $1。评测 Python 文件需要安装 Python 3。"
}

compile_python() {
    compiles in_work "$COMPILER" -c 'import sys; sys.tracebacklimit = 0
compile(open("Main.py", "rb").read(), "Main.py", "exec")'
}

build_python() {
    SOL_KIND=python SOL_LANGUAGE='Python 3'
    # A script that runs as it is has chosen its interpreter, and may import its neighbours.
    chosen=$(LC_ALL=C sed -n '1s/^#! *\(.*py[tp]\)/\1/p' "$SOURCE" 2>/dev/null)
    # shellcheck disable=SC2086 # a command and its arguments
    if [ -x "$SOURCE" ] && [ -n "$chosen" ] && $chosen -c '' </dev/null >/dev/null 2>&1; then
        SOL_LANGUAGE=$(in_words "Python, by $chosen" "Python，解释器是 $chosen")
        [ "$TASK" = brief ] || export PYTHONPATH="${SOURCE%/*}${PYTHONPATH:+:$PYTHONPATH}"
    else
        chosen=python3
    fi
    # A version manager's wrapper would be timed with every case.
    # shellcheck disable=SC2086
    COMPILER=$($chosen -c 'import sys; print(sys.executable)' </dev/null 2>/dev/null) ||
        no_python "$chosen" || return
    copy_source Main.py '1,2s/^\( *#.*coding[:=] *\)[-_.A-Za-z0-9]*/\1utf-8/' || return
    list_habits "$WORK/Main.py"
    compile_python || return
    SOL_PROGRAM=$COMPILER
    mend_python
}

# ---- Java

no_java() {
    obstacle "there is no $1 here. Install a JDK to judge a Java file." \
        "找不到可用的 $1。评测 Java 文件需要安装 JDK。"
}

# compile_java FOLDER FILE. Java reads the names of files in the locale's encoding.
compile_java() {
    in_work env LC_ALL=C.UTF-8 javac -J-XX:TieredStopAtLevel=1 -J-Duser.language=en \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d "$@"
}

# The class with a main method, and `odd` unless that has the usual form. Of several it takes one
# with that form, and then the one that the file is named for.
main_class() {
    in_work env LC_ALL=C.UTF-8 find classes -name '*.class' \
        -exec javap -p -J-XX:TieredStopAtLevel=1 -J-Dfile.encoding=UTF-8 {} + |
        awk -v own="${SOL_FILE%.java}" 'BEGIN { main = "Main" }
            /^[^ ].*[{]$/ {
                for (i = 1; i < NF; i++)
                    if ($i ~ /^(class|enum|interface)$/) name = $(i + 1)
                sub(/<.*/, "", name)
            }
            / main[(]/ {
                is_usual = /public static .*void main[(]java.lang.String(\[\]|\.\.\.)[)]/
                rank = 1 + 2 * is_usual + (name == own || name ~ "[.]" own "$")
                if (rank > best) {
                    best = rank
                    main = name (is_usual ? "" : " odd")
                }
            }
            END { print main }'
}

# javac tells what a public class's file must be called.
compile_java_as_named() {
    javac -version >/dev/null 2>&1 || no_java javac || return # macOS has a stub of that name
    wanted=$(LC_ALL=C sed -n 's/.*should be declared in a file named \([^ /]*\.java\).*/\1/p' \
        "$WORK/compiler" | head -n 1)
    [ -n "$wanted" ] && copy_source "$wanted" && compiles compile_java classes "$wanted"
}

build_java() {
    SOL_KIND=java SOL_LANGUAGE=Java
    for tool in javac javap java; do
        has_command "$tool" || no_java "$tool" || return
    done
    [ -z "$MEMORY_LIMIT" ] || java "-Xmx${MEMORY_LIMIT}m" -XX:+UseSerialGC -version >/dev/null 2>&1 ||
        obstacle "Java itself cannot start with MEMORY_LIMIT=$MEMORY_LIMIT." \
            "MEMORY_LIMIT=$MEMORY_LIMIT 时 Java 本身就无法启动。" || return
    mkdir "$WORK/classes" && copy_source Main.java || return
    compiles compile_java classes Main.java || compile_java_as_named || return
    main=$(main_class)
    SOL_PROGRAM=${main% odd} SOL_ODD_MAIN=${main#"${main% odd}"}
    list_habits "$WORK/$SOL_FILE"
    mend_java
}

# ---- A source that does not compile

# A harmless edit can move a column and change the code that a message quotes, so an error is known
# by its line and its first word. Python gives only one, which needs more of its words.
list_errors() {
    LC_ALL=C sed -En "s/'[^']*'//g
        s/^([^:]*:[0-9]*).* error: [^A-Za-z]*([A-Za-z]*).*/\\1 \\2/p
        /^  File |^[A-Za-z]*Error: /p" "$WORK/compiler" | LC_ALL=C sort
}

# loses_an_error COPY: of a source that does not compile. See causes/look_alikes.h.
loses_an_error() {
    mkdir -p "$WORK/twins" && list_errors >"$WORK/twins/before" || return
    WORK=$WORK/twins
    cp "$1" "$WORK/$SOL_FILE" || return
    case $SOL_FILE in
    *.c) compile_plain ;;
    *.cpp) write_all_headers && compile_plain ;;
    *.py) compile_python ;;
    *.java) compiles compile_java . "$SOL_FILE" ;;
    esac && echo yes >"$WORK/compiles" && return
    [ -z "$SOL_OBSTACLE" ] && list_errors | LC_ALL=C comm -13 - "$WORK/before" | grep -q .
}

# ---- Any file

starts() (tool=$(absolute "$JUDGE") && cd "$WORK/run" && "$tool" starts "$1" </dev/null >/dev/null 2>&1)

# On a Windows drive every file has the run bit. Text with no suffix may be a script without #!.
is_program() {
    [ -x "$1" ] || return
    case ${1##*/}/$(od -An -N64 -tx1 "$1" 2>/dev/null | tr -s ' ') in
    *.sh/* | */' 23 21'*) ;;
    *.*/* | */*' 00'*) starts "$1" ;;
    *) sh -n "$1" 2>/dev/null || starts "$1" ;;
    esac
}

# A #! line is run alone, as an empty script. Some interpreters refuse that, but they have started.
check_first_line() {
    LC_ALL=C sed -n '1{/^#!/p;}; q' "$SOURCE" >"$WORK/first_line" 2>/dev/null
    chmod +x "$WORK/first_line" && in_work ./first_line >/dev/null 2>&1
    case $?/$(cat "$WORK/first_line") in
    [!0]*"$(printf '\r')") obstacle "'$SOL' does not start, and its #! line ends in CRLF. Save it with LF line ends." \
        "'$SOL' 无法启动，它的 #! 行以 CRLF 结尾。请把行尾改成 LF 后重新保存。" ;;
    12[67]/*) obstacle "'$SOL' does not start: its #! line names no program that runs here." \
        "'$SOL' 无法启动：#! 行指定的程序不存在，或者无法在这里运行。" ;;
    esac
}

# build_solution FILE: the path is absolute.
build_solution() {
    export SOURCE="$1" COMPILER='' STANDARD='' INLINE_FLAGS='' SOL_KIND='' SOL_LANGUAGE='' SOL_FILE='' \
        SOL_PROGRAM='' SOL_REFUSED_AS='' SOL_STATIC_MB='' SOL_SANITIZER='' SOL_ODD_MAIN='' SOL_OBSTACLE=''
    language=$(language_of "$1")
    if [ -n "$language" ]; then
        "build_$language"
    elif is_program "$1"; then
        check_first_line || return
        SOL_LANGUAGE=$(in_words 'an executable' '可执行文件') SOL_PROGRAM=$1
    else
        obstacle "'$SOL' is not a C, C++, Python or Java file, and no program that runs here. Name it .c, .cpp, .py or .java, or give an executable." \
            "'$SOL' 不是 C、C++、Python 或 Java 源文件，也不是这里能运行的程序。请用 .c、.cpp、.py 或 .java 作后缀，或者给出可执行文件。"
    fi
}

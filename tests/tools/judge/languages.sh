# shellcheck shell=sh
# Builds a file into SOL_PROGRAM, and describes it in the other SOL_ variables (see settings.h) and
# in these files of $WORK:
#   compiler, refusal   what the compiler said, and what it said under the usual standard if that failed
#   checked, trial      the solution and an empty program, built with sanitizers
#   as_cpp              a C file that only builds as C++
#   habits              lines of `HABIT LINE`, and a `name FILE` for each file that it opens
CC=${CC:-cc} CXX=${CXX:-c++}
export SOL_KIND='' SOL_LANGUAGE='' SOL_FILE='' SOL_PROGRAM='' SOL_REFUSED_AS='' SOL_STATIC_MB='' SOL_OBSTACLE=''

# Leaks do not count, and every report is wanted, not only the first.
export ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:handle_abort=1:quarantine_size_mb=16:color=never
export UBSAN_OPTIONS=color=never PYTHONUTF8=1 PYTHONDONTWRITEBYTECODE=1 ONLINE_JUDGE=luogu
unset CLASSPATH JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS
TOP=$PWD HERE=$PWD/tests/tools/judge

language_of() {
    case $1 in
    *.c) echo c ;;
    *.cpp | *.CPP | *.Cpp | *.cc | *.cxx | *.c++ | *.C) echo cpp ;;
    *.py | *.PY) echo python ;;
    *.java | *.JAVA) echo java ;;
    esac
}

is_source() { [ -f "$1" ] && [ -n "$(language_of "$1")" ]; }

# Fails, with a reason that is not the solution's fault.
obstacle() { SOL_OBSTACLE=$* && false; }

# needs COMMAND ADVICE
needs() { command -v "$1" >/dev/null || obstacle "there is no $1 here. $2"; }

decode_from() { iconv -f "$1" -t UTF-8 "$SOURCE" >"$WORK/text" 2>/dev/null; }

# copy_source NAME: as UTF-8 without a byte order mark, which is what pasting it would give.
copy_source() {
    SOL_FILE=$1
    [ -r "$SOURCE" ] || obstacle 'the file cannot be read. Give it read permission.' || return
    case $(od -An -N2 -tx1 "$SOURCE") in
    *ff*fe* | *fe*ff*) decode_from UTF-16 ;;
    *) decode_from UTF-8 || decode_from GB18030 ;;
    esac || cat "$SOURCE" >"$WORK/text" || obstacle 'the disk is full.' || return
    LC_ALL=C sed "1s/^$(printf '\357\273\277')//" "$WORK/text" >"$WORK/$SOL_FILE" ||
        obstacle 'the disk is full.'
}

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

# compiles COMMAND...: keeps what it says, and tells a refusal from a compiler that could not finish.
compiles() {
    "$@" >"$WORK/compiler" 2>&1 && return
    if [ $? -gt 128 ] || was_cut_short; then
        obstacle 'the compiler was stopped: it took over 60 s, or memory or the disk is full.'
    fi
    return 1
}

# Reads the source, from the preprocessor if there is one: that drops what a judge would not compile.
list_habits() {
    LC_ALL=C awk -v file="\"$SOL_FILE\"" 'BEGIN { print ""; ours = line = 1 }
        /^# [0-9]+ "/ { line = $2; ours = $3 == file; next }
        ours && !/^[ \t]*(# |\/\/)/ {
            if (/getchar|getc *\(|cin\.get *\(|scanf *\( *"%c/) print "characters", line
            gsub(/\047/, "\"")
            for (rest = $0; match(rest, /(open|stream|File)[A-Za-z0-9_ ]*\( *r?"[^"]+"/);) {
                split(substr(rest, RSTART, RLENGTH), part, "\"")
                rest = substr(rest, RSTART + RLENGTH)
                gsub(/\\\\/, "\\", part[2])
                if (part[2] !~ /^\/dev\// && rest !~ /^[^;]*stderr/) print "file", line
                if (part[2] ~ /^[^\/]*[^\/.]$/) print "name", part[2]
            }
            gsub(/"([^"\\]|\\.)*"/, "")
            if (file ~ /\.c/ && /(^|[^A-Za-z0-9_.>])system *\(/) print "system", line
            if (/^ *# *pragma +GCC +optimize|__attribute__.*optimize/) print "pragma", line
            if ((numbers += /nextInt/) && /[=(] *[A-Za-z0-9_]+\.nextLine/) print "nextLine", line
        }
        { line++ }' >"$WORK/habits"
}

# ---- C and C++

# compile ARGUMENT...
compile() {
    program=${COMPILER%% *}
    case $program in [!/]*/*) program=$TOP/$program ;; esac
    # shellcheck disable=SC2086 # CC and CXX may hold flags
    in_work "$program" ${COMPILER#"${COMPILER%% *}"} "-std=$standard" -DONLINE_JUDGE -fno-asm \
        -iquote "${SOURCE%/*}" -idirafter include "$@"
}

compile_plain() { compiles compile "$SOL_FILE" -O2 -Wall -o solution -lm; }

# Prints the flags that make local variables start at 0, which shows whether their values matter.
zeroing_flags() {
    for permit in '' -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang; do
        # shellcheck disable=SC2086 # lists of words
        $COMPILER -ftrivial-auto-var-init=zero $permit -E -x c /dev/null >/dev/null 2>&1 || continue
        echo "-ftrivial-auto-var-init=zero $permit"
        return
    done
}

# compile_checked OUTPUT ARGUMENT...
compile_checked() {
    compile -w -g -fsanitize=address,undefined -fsanitize-recover=address -D_GLIBCXX_ASSERTIONS \
        "$HERE/checked.c" -o "$@" -lm
    # A compiler that ignores the flags has checked nothing.
    grep -q __asan "$WORK/$1" || rm -f "$WORK/$1"
} >/dev/null 2>&1

# shellcheck disable=SC2046 # a list of flags
build_checked() { compile_checked checked "$SOL_FILE" $(zeroing_flags); }

build_trial() { compile_checked trial "$HERE/../bench/empty.c"; }

# Stands in for GCC's header of this name where the C++ library lacks it, as on macOS.
write_all_headers() {
    mkdir -p "$WORK/include/bits" && printf '#include <%s>\n' algorithm array bitset cassert cctype \
        cfloat chrono climits cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque \
        fstream functional iomanip iostream iterator limits list map memory numeric queue random set \
        sstream stack stdexcept string tuple unordered_map unordered_set utility vector \
        >"$WORK/include/bits/stdc++.h"
}

name_of_standard() { echo "$1" | sed 's/^gnu/GNU c/; s/c/C/'; }

# build_with COMPILER COPY STANDARD...: takes the first standard that works.
build_with() {
    COMPILER=$1 SOL_KIND=compiled standard=$3 SOL_LANGUAGE=$(name_of_standard "$3")
    needs "${COMPILER%% *}" 'Install it, or name another with CC= or CXX=.' || return
    copy_source "$2" || return
    shift 3
    # As a pipeline, since a background job would not hear Ctrl-C.
    SOL_OBSTACLE=$(build_checked | {
        compile_plain && build_trial
        echo "$SOL_OBSTACLE"
    })
    [ -z "$SOL_OBSTACLE" ] || return
    if [ ! -f "$WORK/solution" ]; then
        cp "$WORK/compiler" "$WORK/refusal"
        for standard; do
            compile_plain && break
            [ -z "$SOL_OBSTACLE" ] || return
        done
        if [ ! -f "$WORK/solution" ]; then
            mv "$WORK/refusal" "$WORK/compiler"
            return 1
        fi
        SOL_REFUSED_AS=$SOL_LANGUAGE SOL_LANGUAGE=$(name_of_standard "$standard")
        build_checked | build_trial
    fi
    SOL_PROGRAM=$WORK/solution
    SOL_STATIC_MB=$(size "$SOL_PROGRAM" 2>/dev/null | awk 'NR == 2 { printf "%d", $3 / 1048576 }')
    ! LC_ALL=C grep -Eq 'open|fstream|system|optimize|get|%c' "$WORK/$SOL_FILE" ||
        compile -E "$SOL_FILE" 2>/dev/null | list_habits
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
    COMPILER=$CXX standard=c++14
    write_all_headers
    compile -x c++ Main.c -o as_cpp >/dev/null 2>&1
}

# shellcheck disable=SC2086
build_cpp() {
    standards=$(pinned cpp)
    write_all_headers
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
        needs python3 'Install Python 3 to judge a Python file.' || return
    fi
    # A version manager's wrapper would be timed with every case.
    # shellcheck disable=SC2086
    python=$($chosen -c 'import sys; print(sys.executable)' </dev/null) ||
        obstacle "$chosen does not start. Install Python 3 to judge a Python file." || return
    copy_source Main.py || return
    LC_ALL=C sed '1,2s/^\( *#.*coding[:=] *\)[-_.A-Za-z0-9]*/\1utf-8/' "$WORK/Main.py" >"$WORK/text"
    mv "$WORK/text" "$WORK/Main.py"
    list_habits <"$WORK/Main.py"
    compiles in_work "$python" -m py_compile Main.py && SOL_PROGRAM=$python
}

# compile_java FOLDER FILE. Java reads the names of files in the locale's encoding.
compile_java() {
    in_work env LC_ALL=C.UTF-8 javac -J-XX:TieredStopAtLevel=1 -J-Duser.language=en \
        -J-Dfile.encoding=UTF-8 -encoding UTF-8 -d "$@"
}

# The class with a main method: the one that the file is named for, if there are several.
main_class() {
    in_work env LC_ALL=C.UTF-8 find classes -name '*.class' \
        -exec javap -J-XX:TieredStopAtLevel=1 -J-Dfile.encoding=UTF-8 {} + |
        awk -v own="${SOL_FILE%.java}" '
            /^[^ ].*[{]$/ { for (i = 1; i < NF; i++) if ($i ~ /^(class|enum|interface)$/) name = $(i + 1) }
            /static .*void main[(]/ {
                sub(/<.*/, "", name)
                if (main == "" || name == own || name ~ "[.]" own "$") main = name
            }
            END { print (main == "" ? "Main" : main) }'
}

build_java() {
    SOL_KIND=java SOL_LANGUAGE=Java
    for tool in javac javap java; do
        needs "$tool" 'Install a JDK to judge a Java file.' || return
    done
    mkdir "$WORK/classes" "$WORK/mended" && copy_source Main.java || return
    if ! compiles compile_java classes Main.java; then # javac tells what a public class's file must be called
        javac -version >/dev/null 2>&1 || # macOS has a stub of that name
            obstacle 'javac does not start. Install a JDK to judge a Java file.' || return
        wanted=$(LC_ALL=C sed -n 's/.*should be declared in a file named \([^ /]*\.java\).*/\1/p' \
            "$WORK/compiler" | head -n 1)
        [ -n "$wanted" ] && copy_source "$wanted" && compiles compile_java classes "$wanted" || return
    fi
    SOL_PROGRAM=$(main_class)
    list_habits <"$WORK/$SOL_FILE"
    grep -q '^nextLine' "$WORK/habits" || return
    LC_ALL=C sed 's/\([=(] *[A-Za-z0-9_]*\.next\)Line/\1/g' "$WORK/$SOL_FILE" >"$WORK/mended/$SOL_FILE"
    compile_java mended "mended/$SOL_FILE" >/dev/null 2>&1
}

# On a Windows drive every file has the run bit, so text must also look like a script.
is_program() {
    [ -x "$1" ] || return
    case ${1##*/} in
    *.sh) ;;
    *.*) od -An -N64 -tx1 "$1" | grep -Eq '^ *23 +21| 00' ;;
    esac
}

# build_solution FILE: the path is absolute.
build_solution() {
    SOURCE=$1
    language=$(language_of "$1")
    if [ -n "$language" ]; then
        "build_$language"
    elif is_program "$1"; then
        SOL_LANGUAGE='an executable' SOL_PROGRAM=$1
    else
        obstacle "'$SOL' is not a C, C++, Python or Java file. Name it .c, .cpp, .py or .java, or give an executable."
    fi
}

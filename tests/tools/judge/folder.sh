# shellcheck shell=sh
# make judge on a folder: a row for each file, whatever goes wrong with it, and a total.

# walk FOLDER COMMAND: runs it with the path and the name of all that lies below, but follows no
# link to a folder, and only counts what is hidden.
walk() {
    for entry in "$1"/.[!.]* "$1"/..?*; do
        [ ! -e "$entry" ] || HIDDEN=$((HIDDEN + 1))
    done
    for entry in "$1"/*; do
        if [ -d "$entry" ] && [ ! -L "$entry" ]; then
            walk "$entry" "$2"
        else
            [ -e "$entry" ] || [ -L "$entry" ] || entry=$1/ # the folder is empty
            [ "$entry" = "$CLASS/" ] || "$2" "$entry" "${entry#"$CLASS"/}"
        fi
    done
}

measure_name() {
    ROWS=$((ROWS + 1))
    width=$("$JUDGE" width "$2")
    [ "$width" -le "$NAME_WIDTH" ] || NAME_WIDTH=$width
}

# skip_row NAME REASON: on a full disk even the judge may fail.
skip_row() {
    SOL_NAME=$1 SOL_PROGRAM='' SOL_OBSTACLE=$2 "$JUDGE" brief 2>/dev/null
    [ $? -eq 1 ] || show "$1  skip  $2"
}

# why_not_folder PATH
why_not_folder() {
    if [ -L "$1" ]; then
        in_words 'a link to a folder, and links are not followed.' '这是指向文件夹的链接，没有进去查找。'
    elif [ ! -r "$1" ] || [ ! -x "$1" ]; then
        in_words 'a folder that cannot be read.' '没有权限读取这个文件夹。'
    elif [ -n "$(ls -A "$1")" ]; then
        in_words 'a folder that holds only hidden files.' '这个文件夹里只有隐藏文件。'
    else
        in_words 'an empty folder.' '这是空文件夹。'
    fi
}

# why_not_file NAME: with advice, if it may be someone's work.
why_not_file() {
    other=$(in_words 'not a C, C++, Python or Java file.' '不是 C、C++、Python 或 Java 源文件。')
    case $(printf %s "$1" | LC_ALL=C tr '[:upper:]' '[:lower:]') in
    *.h | *.hpp | *.hh) in_words 'a header, which is not judged by itself.' '这是头文件，不单独评测。' ;;
    *.zip | *.rar | *.7z | *.tar | *.gz | *.tgz | *.bz2 | *.xz)
        in_words "$other Unpack it, and judge the folder again." "${other}请先解压，再重新评测。" ;;
    *.c.txt | *.cpp.txt | *.py.txt | *.java.txt)
        in_words "$other If it is a solution, rename it to ${1%.*}." "${other}如果是作业，请改名为 ${1%.*}。" ;;
    *.db | *.ini | *.exe | *.o | *.obj | *.class | *.pyc | *.in | *.out | *.ans) printf '%s\n' "$other" ;;
    *) in_words "$other If it holds a solution, save that as .c, .cpp, .py or .java." \
        "${other}如果里面是作业，请把代码另存为 .c、.cpp、.py 或 .java 文件。" ;;
    esac
}

# leave_out PATH NAME. Whoever sends the table to a file is told as well.
leave_out() {
    if [ -d "$1" ]; then
        reason=$(why_not_folder "$1")
    elif [ -f "$1" ]; then
        reason=$(why_not_file "${1##*/}")
    elif [ -L "$1" ] && [ ! -e "$1" ]; then
        reason=$(in_words 'a link to a file that is not there.' '这是链接，它指向的文件不存在。')
    else
        reason=$(in_words 'no plain file that can be read.' '这不是可以读取的普通文件。')
    fi
    skip_row "$2" "Left out: $reason"
    [ -t 1 ] || show "Left out: $(in_words "$2, which is $reason" "$2：$reason")" >&2
}

# judge_source PATH NAME: as judge_file, but with status 3 if a tool that it needs is missing.
judge_source() (
    export WORK="$RUN/row.$$.$ROW" SOL_NAME="$2"
    mkdir -p "$WORK/run" || exit 2
    judge_file "$1"
    verdict=$?
    [ "$verdict" -ne 1 ] || [ -z "$SOL_OBSTACLE" ] || exit 3
    exit "$verdict"
)

# judge_row PATH NAME
judge_row() {
    ROW=$((ROW + 1))
    if ! is_source "$1"; then
        leave_out "$1" "$2"
        return
    fi
    SOURCES=$((SOURCES + 1))
    [ -t 1 ] || [ ! -t 2 ] || show "[$ROW/$ROWS] $2" >&2
    # Not in a file, which a full disk would leave empty.
    { trouble=$(judge_source "$1" "$2" 2>&1 >&3 3>&-); } 3>&1
    case $? in
    0) PASSED=$((PASSED + 1)) VERDICTS=$((VERDICTS + 1)) ;;
    1) VERDICTS=$((VERDICTS + 1)) ;;
    3) ;;
    *)
        BROKE_OFF=yes
        trouble=$(printf '%s\n' "$trouble" | sed -n '$s/^No verdict: //; $p')
        skip_row "$2" "No verdict: $(in_words "judging it broke off. $trouble" "评测中断。$trouble")"
        ;;
    esac
    rm -rf "$RUN/row.$$.$ROW"
}

# judge_folder PATH: files that are left out do not change its status.
judge_folder() {
    CLASS=$1 BROKE_OFF='' ROW=0 ROWS=0 SOURCES=0 VERDICTS=0 PASSED=0 HIDDEN=0
    walk "$CLASS" measure_name
    [ "$HIDDEN" -eq 0 ] ||
        show "Left out: $(in_words "hidden files and folders: $HIDDEN." "$HIDDEN 个隐藏的文件或文件夹。")"
    walk "$CLASS" judge_row
    show "Note: $(in_words "$VERDICTS judged, and $((ROW - VERDICTS)) not judged (skip). The total counts both." \
        "评测了 $VERDICTS 个，未评测（skip）的有 $((ROW - VERDICTS)) 个，两者都计入下面的总数。")"
    echo "$PASSED of $ROW files AC"
    [ "$SOURCES" -gt 0 ] ||
        refuse "SOL: there is no C, C++, Python or Java file in '$SOL' to judge." \
            "SOL: '$SOL' 里没有可以评测的 C、C++、Python 或 Java 源文件。"
    [ -z "$BROKE_OFF" ] || return 2
    [ "$PASSED" -eq "$SOURCES" ]
}

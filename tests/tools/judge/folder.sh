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
    width=$("$JUDGE" width "$2")
    [ "$width" -le "$NAME_WIDTH" ] || NAME_WIDTH=$width
}

# skip_row NAME REASON: on a full disk even the judge may fail.
skip_row() {
    SOL_NAME=$1 SOL_PROGRAM='' SOL_OBSTACLE=$2 "$JUDGE" brief 2>/dev/null
    [ $? -eq 1 ] || show "$1  skip  $2"
}

# leave_out PATH NAME. Whoever sends the table to a file is told as well.
leave_out() {
    if [ -d "$1" ]; then
        reason=$(in_words 'a folder that is empty, unreadable or a link.' '空的、无法读取的或链接的文件夹。')
    else
        reason=$(in_words 'not a C, C++, Python or Java file.' '不是 C、C++、Python 或 Java 源文件。')
    fi
    skip_row "$2" "Left out: $reason"
    [ -t 1 ] || show "Left out: $(in_words "$2, which is $reason" "$2：$reason")" >&2
}

# judge_row PATH NAME
judge_row() {
    ROWS=$((ROWS + 1))
    if ! is_source "$1"; then
        leave_out "$1" "$2"
        return
    fi
    SOURCES=$((SOURCES + 1))
    (
        export WORK="$SCRATCH/row.$ROWS" SOL_NAME="$2"
        mkdir -p "$WORK/run" || exit 2
        judge_file "$1"
    ) 2>"$SCRATCH/trouble"
    case $? in
    0) PASSED=$((PASSED + 1)) ;;
    1) [ "$STATUS" -eq 2 ] || STATUS=1 ;;
    *)
        STATUS=2
        trouble=$(sed -n '$s/^No verdict: //; $p' "$SCRATCH/trouble")
        skip_row "$2" "No verdict: $(in_words "judging it broke off. $trouble" "评测中断。$trouble")"
        ;;
    esac
    rm -rf "$SCRATCH/row.$ROWS"
}

# judge_folder PATH: files that are left out do not change its status.
judge_folder() {
    CLASS=$1 STATUS=0 ROWS=0 SOURCES=0 PASSED=0 HIDDEN=0
    walk "$CLASS" measure_name
    [ "$HIDDEN" -eq 0 ] ||
        show "Left out: $(in_words "hidden files and folders: $HIDDEN." "$HIDDEN 个隐藏的文件或文件夹。")"
    walk "$CLASS" judge_row
    echo "$PASSED of $ROWS files AC"
    [ "$SOURCES" -gt 0 ] ||
        refuse "SOL: there is no C, C++, Python or Java file in '$SOL'." \
            "SOL: '$SOL' 里没有 C、C++、Python 或 Java 源文件。"
    return "$STATUS"
}

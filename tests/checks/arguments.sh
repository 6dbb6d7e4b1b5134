# shellcheck shell=sh
# --help, and arguments that the solvers do not know.
helps() {
    run solve "$FOLDER" "$problem" --help
    status_is 0 && stream_has stdout "^usage: $problem" && stream_has stdout '^Input:' &&
        stream_has stdout '^Example:' && stream_has stdout Ctrl-D
}

# rejects ARGUMENT PATTERN: a judge build takes no notice.
rejects() {
    run solve "$FOLDER" "$problem" "$1" </dev/null
    if is_judge_build "$FOLDER"; then
        status_is 0 && stream_is stderr ''
    else
        status_is 2 && stream_is stdout '' && stream_has stderr "$2"
    fi
}

for problem in $PROBLEMS; do
    expect "$problem --help" on_every_build helps
    expect "$problem --unknown" on_every_build rejects --unknown "^usage: $problem"
    expect "$problem input.txt" on_every_build rejects input.txt "Input comes by '<'"
done

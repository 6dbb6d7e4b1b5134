# shellcheck shell=sh
# A read or a write that fails, as on a full disk. A stream opened the wrong way does so everywhere.
cannot_write() { solve "$FOLDER" "$problem" "$@" <"$sample" 1<"$sample"; }
cannot_read() { solve "$FOLDER" "$problem" 0>"$TMP/unreadable"; }

# complains ACTION COMMAND...
complains() {
    action=$1
    shift
    run "$@"
    if is_judge_build "$FOLDER"; then
        status_is 0 && stream_is stderr ''
    else
        status_is 1 && stream_has stderr "^$problem: cannot $action: ."
    fi
}

for problem in $PROBLEMS; do
    set -- "tests/$problem"/sample*.in
    sample=$1
    expect "$problem, a failing write" on_every_build complains 'write the output' cannot_write
    expect "$problem --help, a failing write" \
        on_every_build complains 'write the output' cannot_write --help
    expect "$problem, a failing read" on_every_build complains 'read the input' cannot_read
done

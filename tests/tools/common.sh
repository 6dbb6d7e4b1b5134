# shellcheck shell=sh
# What every script under tests/ starts from. They all run in the project's top folder.
set -u
BUILD=${BUILD:-build}
PROBLEMS=${PROBLEMS:-} # from the Makefile
# shellcheck disable=SC2034 # for the scripts that read this file
STRICT='-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror'

die() {
    printf '%s\n' "$*" >&2
    exit 2
}

# generate PROBLEM KIND SEED [SIZE...]
generate() {
    generator=$BUILD/generate/$1
    shift
    "$generator" "$@"
}

# with_line_ends TEXT: the text may hold awk's backslash escapes.
with_line_ends() { LC_ALL=C awk -v ending="$1" '{ printf "%s%s", $0, ending }'; }

to_crlf() { with_line_ends '\r\n'; }

# is_current FILE SOURCE...: the file exists and no source is newer.
is_current() {
    made=$1
    shift
    [ -f "$made" ] && [ -z "$(find "$@" -newer "$made")" ]
}

# remove_check_folders FOLDER: what tests/run.sh leaves there, which is a folder with a log for each
# check.
remove_check_folders() {
    for log in "$1"/*/log; do
        check=${log%/log}
        if [ -f "$log" ] && [ -n "$(find tests/checks -name "${check##*/}.sh")" ]; then
            rm -rf "$check"
        fi
    done
    rm -f "$1/all"
}

# shellcheck shell=sh disable=SC2034 # variables for the scripts that read this file
# What every script under tests/ starts from. They all run in the project's top folder.
set -u
BUILD=${BUILD:-build}
SCRATCH=$BUILD/.scratch # wholly make's
PROBLEMS=${PROBLEMS:-} # from the Makefile
STRICT='-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror'

die() {
    printf '%s\n' "$*" >&2
    exit 2
}

export LOCALE="${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}"

# in_words ENGLISH CHINESE
in_words() {
    case $LOCALE in zh*) shift ;; esac
    printf '%s\n' "$1"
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

# shellcheck shell=sh
# What every script under tests/ starts from. They all run in the project's top folder.
set -u
BUILD=${BUILD:-build}
# shellcheck disable=SC2034 # for the scripts that read this file
PROBLEMS='lianliankan word_square monster_light'
# shellcheck disable=SC2034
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

to_crlf() { LC_ALL=C awk '{ printf "%s\r\n", $0 }'; }

# is_current FILE SOURCE...: the file exists and no source is newer.
is_current() {
    made=$1
    shift
    [ -f "$made" ] && [ -z "$(find "$@" -newer "$made")" ]
}

#!/bin/sh
# make clean: removes from $BUILD what make and the tools wrote there, and names what it keeps.
. tests/tools/common.sh
PROGRAM_FOLDERS='portable online_judge online_judge_portable reference generate statement decode'

# The files that the judge saved and nobody has changed: see judge/saved.h.
remove_saved() {
    for copy in "$1"/.written/*%*; do
        saved=$1/$(printf '%s\n' "${copy##*/}" | tr % /)
        ! cmp -s "$copy" "$saved" || rm -f "$saved"
    done
    rm -rf "$1/.written"
}

# clean FOLDER
clean() {
    [ -d "$1" ] || return 0
    remove_saved "$1"
    remove_saved "$1/bench"
    remove_check_folders "$1/test"
    for problem in $PROBLEMS; do
        for folder in . $PROGRAM_FOLDERS; do
            rm -f "$1/$folder/$problem" "$1/$folder/$problem.exe"
        done
        for change in "tests/checks/wrong/$problem"/*.sed; do
            change=${change##*/}
            rm -f "$1/wrong/$problem/${change%.sed}.c"
        done
        rm -f "$1/bench/${problem}_"*.in "$1/bench/peer.$problem" "$1/judge/$problem/complete"
        rm -rf "$1/elsewhere/$problem"
        rmdir "$1/judge/$problem" "$1/data/$problem" "$1/wrong/$problem" 2>/dev/null
    done
    rm -f "$1/flags" "$1/shared.c" "$1/elsewhere.log" "$1/generate/damage" "$1/generate/damage.exe" \
        "$1"/tools/*.o "$1/tools/floor" "$1/tools/empty" "$1/tools/race" "$1/tools/sanitized" \
        "$1/bench/table" "$1/bench/changed.in" "$1"/bench/answer.[0-9]
    rm -rf "$1/elsewhere/home" "$1/elsewhere/online_judge"
    for folder in $PROGRAM_FOLDERS tools test wrong bench/judge bench/stress bench elsewhere \
        judge stress data ''; do
        rmdir "$1/$folder" 2>/dev/null
    done
}

clean "$BUILD/sanitize"
clean "$BUILD"
[ ! -d "$BUILD" ] || { echo "Kept in $BUILD/, since it is not as make wrote it:" && ls -A "$BUILD"; }

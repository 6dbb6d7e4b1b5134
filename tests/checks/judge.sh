# shellcheck shell=sh disable=SC2153 # PROBLEM and PROBLEMS are both meant
# make judge: every verdict, on solutions written to earn it.
export RESULTS="$TMP"
mkdir "$TMP/my folder"

# judges STATUS PATTERN...: on $PROBLEM and $SOL.
judges() {
    run sh tests/tools/judge.sh
    cat "$TMP/stderr" >>"$TMP/stdout"
    status_is "$1" || return
    shift
    for pattern; do
        stream_has stdout "$pattern" || return
    done
}

# write_solution NAME: from standard input.
write_solution() {
    SOL="$TMP/my folder/$1"
    cat >"$SOL"
    chmod +x "$SOL"
}

export PROBLEM='' SOL='' TIME_LIMIT=20
expect 'no PROBLEM' judges 2 "$PROBLEMS"
PROBLEM=chess
expect 'an unknown PROBLEM' judges 2 "$PROBLEMS"
PROBLEM=lianliankan
expect 'our own solver' judges 0 '^AC +[0-9.]+ s  tests/lianliankan/sample.in' '^([0-9]+) of [0-9]+ cases AC'
SOL=missing.c
expect 'a missing SOL' judges 2 "no file 'missing.c'"
SOL=README.md
expect 'a SOL that is no program' judges 2 'not a C file'

write_solution "it's right.c" <tests/reference/lianliankan.c
expect 'a scanf solution' judges 0 'cases AC'
expect 'a scanf solution draws no warning' [ "$(grep -c Warning "$TMP/stdout")" -eq 0 ]

write_solution broken.c <<'END'
int main(void) { return undeclared_name; }
END
expect 'CE' judges 1 '^CE ' undeclared_name

write_solution crash.c <<'END'
#include <signal.h>
int main(void) { return raise(SIGSEGV); }
END
expect 'RE' judges 1 '^RE ' 'segmentation fault'

SOL=$(write_wrong_solution tests/wrong/lianliankan/no_restart_from_a.sed)
expect 'WA' judges 1 '^WA .*restart_from_a.in' 'line 1, column 2' 'expected: BAC' 'found: +BCA'

reference=$(cd "$BUILD/reference" && pwd)/lianliankan
write_solution untidy <<END
#!/bin/sh
printf %s "\$('$reference' | sed 's/\$/  /')"
END
expect 'trailing blanks and no final newline' judges 0 'cases AC'

write_solution needs_lf <<END
#!/bin/sh
tr '\r' '#' | '$reference'
END
expect 'a solution that CRLF breaks' judges 0 'Warning: .* CRLF'

if command -v "${CXX:-c++}" >/dev/null; then
    write_solution status.cpp <<'END'
#include <vector>
int main() { return static_cast<int>(std::vector<int>(3).size()); }
END
    expect 'C++, and a bad exit status' judges 1 '^RE ' 'exit status 3'
else
    skip 'judging C++: there is no compiler for it'
fi

TIME_LIMIT=soon
expect 'a bad TIME_LIMIT' judges 2 'TIME_LIMIT must be'

# Solutions that never end get one case each, to keep the tests short.
stops() {
    mkdir -p "$TMP/run"
    run env WORK="$TMP" SOLUTION="$(cd "$TMP" && pwd)/my folder/${SOL##*/}" TIME_LIMIT="$1" \
        "$BUILD/tools/attempt" tests/lianliankan/sample.in tests/lianliankan/sample.out
    status_is 1 && stream_has stdout "$2"
}

printf '#!/bin/sh\nwhile :; do :; done\n' >"$TMP/text"
write_solution loops <"$TMP/text"
expect 'an endless loop' stops 0.5 '^TLE '
printf '#!/bin/sh\nexec sleep 1000\n' >"$TMP/text"
write_solution sleeps <"$TMP/text"
expect 'an endless wait' stops 0.5 '^TLE '
printf '#!/bin/sh\nexec cat /dev/zero\n' >"$TMP/text"
write_solution floods <"$TMP/text"
expect 'endless output' stops 20 'stopped after 16 MB'
rm -f "$TMP/found"

is_invalid() {
    run "$BUILD/tools/validate" "$1" "tests/$1/$2.in"
    status_is 1
}
for name in sample_as_printed letters_not_from_a all_26_letters no_boards; do
    expect "$name is kept from solutions" is_invalid lianliankan "$name"
done
expect 'a grid of 6 is kept from solutions' is_invalid word_square too_small_for_a_word
expect 'empty maps are kept from solutions' is_invalid monster_light empty_maps

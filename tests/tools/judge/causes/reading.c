#include "reading.h"

#include <ctype.h>
#include <string.h>

#include "../compare.h"
#include "../suite.h"
#include "crash_reports.h"

enum { WITNESSES = 3, CONTROLS = 8 };

Layout failing_layout(const Failure *failure) {
    const String path = work_file("tidy");
    write_cases(&failure->cases, LF, path.text);
    const Text tidy = read_text(path.text);
    const bool is_tidy = same_text(tidy, failure->outcome.input);
    free_text(tidy);
    const Manner plainly = {LF, .time = patience(failure)};
    if (is_tidy || verdict_in(&failure->cases, plainly) != AC)
        return LF;
    const Layout likely = find(failure->outcome.input, "\r\n") ? CRLF : UNENDED;
    const bool may_be = likely == CRLF || !isspace((unsigned char)failure->outcome.input.end[-1]);
    const Manner manner = {likely, .time = plainly.time};
    return may_be && verdict_in(&failure->cases, manner) != AC ? likely : AS_SAVED;
}

String crlf_advice(const Cases *cases) {
    if (longest_side(cases) > STATEMENT.small_side)
        return SAY(ROOM_FOR_CR, number(longest_side(cases)).text);
    return *place_of_habit("characters").text ? SAY(READS_THE_CR, "") : NOTHING;
}

/* ---- Named files ----------------------------------------------------------------------------- */

/* The next file that the source names, in the folder where the solution runs; "" after the last. */
static String next_file(Text *habits) {
    const Text name = between(*habits, "\nname ", "\n");
    habits->start = name.end;
    return length_of(name) > 0 ? format("%s/run/%s", settings.work, string_of(name).text) : NOTHING;
}

/* AC if, with the input in every named file, the answer comes out anywhere; NOT_RUN if that
 * changes nothing. */
static Verdict verdict_with_files(const Failure *plain) {
    const Text given = plain->outcome.input;
    String path;
    for (Text rest = habits(); *(path = next_file(&rest)).text;)
        write_text(path.text, given);
    const Outcome outcome = attempt_cases(&plain->cases, (Manner){LF, .time = patience(plain)});
    bool is_right = outcome.verdict == AC;
    bool differs = outcome.verdict != plain->outcome.verdict ||
                   !same_text(outcome.found, plain->outcome.found);
    for (Text rest = habits(); *(path = next_file(&rest)).text; remove(path.text)) {
        const Text written = read_text(path.text);
        const bool has_text = length_of(written) > 0 && !same_text(written, given);
        is_right |= has_text && outputs_agree(outcome.expected, written);
        differs |= has_text;
        free_text(written);
    }
    free_outcome(&outcome);
    return is_right ? AC : differs ? WA : NOT_RUN;
}

/* A file in another folder is not ours to write, so that can only be warned of. */
static bool try_files(const Failure *failure, Findings *findings) {
    const String place = place_of_habit("file");
    const bool can_try = find(habits(), "\nname ");
    const Verdict verdict = can_try ? verdict_with_files(failure) : NOT_RUN;
    if (verdict == AC)
        return note(&findings->causes, SAY(USES_FILES, place.text));
    if (verdict == WA || (*place.text && !can_try && length_of(failure->outcome.found) == 0))
        note(&findings->warnings, SAY(OPENS_A_FILE, place.text));
    return false;
}

/* ---- Line ends ------------------------------------------------------------------------------- */

/* The grids that can follow a number with nothing between. They stay the test's. */
static Cases joinable(const Test *test) {
    Cases cases = {0};
    for (int32_t i = 0; i < test->cases.count; i++)
        if (!isdigit((unsigned char)*test->cases.grids[i].cells))
            cases.grids[cases.count++] = test->cases.grids[i];
    return cases;
}

/* Whether a manner breaks the small tests that do not fail plainly. One may have passed by luck. */
static bool breaks_others(Manner manner) {
    int32_t tried = 0, broken = 0;
    for (Test *test = suite.tests; test < suite.end && tried < CONTROLS && broken < 2; test++) {
        const Cases cases = joinable(test);
        if (is_small(test) && cases.count > 0 && verdict_on(test) <= AC) {
            broken += verdict_in(&cases, manner) != AC;
            tried++;
        }
    }
    return broken == 2;
}

/* One case may be mended by luck, so several must be. The last of them replaces the failure. */
static bool mends(Manner manner, Failure *failure) {
    const int32_t wanted = failure->outcome.verdict == TLE ? 1 : WITNESSES;
    int32_t mended = 0, unmended = 0;
    manner.time = patience(failure);
    for (Test *test = suite.tests; test < suite.end && unmended < mended + wanted; test++) {
        const Cases cases = joinable(test);
        if (!is_small(test) || cases.count == 0 || verdict_on(test) <= AC)
            continue;
        if (verdict_in(&cases, manner) != AC) {
            unmended++;
            continue;
        }
        if (mended == wanted - 1 && breaks_others(manner))
            return false;
        Failure witness = {copy_cases(&cases), LF, attempt_cases(&cases, PLAINLY)};
        if (witness.outcome.verdict != AC && ++mended == wanted) {
            replace_failure(failure, witness);
            return true;
        }
        free_failure(&witness);
    }
    return false;
}

bool try_reading(Failure *failure, Findings *findings) {
    static const struct {
        Manner manner;
        const Sentence *cause;
    } CHANGES[] = {{{.build = MENDED}, &NEXT_LINE},
                   {{.layout = CRLF}, &ONLY_WITH_CRLF},
                   {{.layout = NO_END_AFTER_NUMBER}, &TAKES_END_OF_NUMBER},
                   {{.layout = NO_END_AFTER_ROW}, &TAKES_LINE_ENDS},
                   {{.layout = NO_ENDS}, &TAKES_LINE_ENDS}};
    const String next_line = place_of_habit("nextLine");
    if (try_files(failure, findings))
        return true;
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++) {
        const bool can_try = CHANGES[i].manner.build == PLAIN || *next_line.text;
        if (can_try && mends(CHANGES[i].manner, failure)) {
            note(&findings->causes, SAY(*CHANGES[i].cause, next_line.text));
            note(&findings->causes, exception_in(failure->outcome.errors));
            return true;
        }
    }
    return false;
}

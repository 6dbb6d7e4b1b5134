#include "reading.h"

#include <ctype.h>
#include <string.h>

#include "../compare.h"
#include "../suite.h"
#include "crash_reports.h"

enum { WITNESSES = 3, BYSTANDERS = 8, SLOWDOWN = 10 };

Layout failing_layout(const Failure *failure) {
    const Text tidy = text_of_cases(&failure->cases, LF);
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
    static const char *const BY_WORDS[] = {[EXECUTABLE] = "`scanf(\"%s\")`",
                                           [COMPILED] = "`scanf(\"%s\")` / `cin >> s`",
                                           [PYTHON] = "`input().strip()`",
                                           [JAVA] = "`Scanner.next()`"};
    const String advice = SAY(ABOUT_CR, BY_WORDS[settings.kind]);
    if (longest_side(cases) > STATEMENT.small_side)
        return then(advice, SAY(ROOM_FOR_CR, number(longest_side(cases)).text));
    return then(advice, SAY(*place_of_habit("characters").text ? READS_THE_CR : KEEPS_THE_CR, ""));
}

/* ---- Named files ----------------------------------------------------------------------------- */

/* The next file that the source names, in the folder that is laid out for them; "" after the last.
 */
static String next_file(Text *habits) {
    const Text name = between(*habits, "\nname ", "\n");
    habits->start = name.end;
    return length_of(name) > 0 ? format("%s/files/%s", settings.work, string_of(name).text)
                               : NOTHING;
}

/* AC if, with the input in every named file, the answer comes out anywhere; NOT_RUN if that
 * changes nothing. */
static Verdict verdict_with_files(const Failure *plain) {
    const Text given = plain->outcome.input;
    String path;
    for (Text rest = habits(); *(path = next_file(&rest)).text;)
        write_text(path.text, given);
    const Outcome outcome =
        attempt_cases(&plain->cases, (Manner){.with_files = true, .time = patience(plain)});
    bool is_right = outcome.verdict == AC;
    bool differs = outcome.verdict != plain->outcome.verdict ||
                   !same_text(outcome.found, plain->outcome.found);
    for (Text rest = habits(); *(path = next_file(&rest)).text;) {
        const Text written = read_text(path.text);
        const bool has_text = length_of(written) > 0 && !same_text(written, given);
        is_right |= has_text && outputs_agree(outcome.expected, written);
        differs |= has_text;
        free_text(written);
    }
    free_outcome(&outcome);
    return is_right ? AC : differs ? WA : NOT_RUN;
}

/* A file outside the work folder is not ours to write, so that can only be warned of. */
static bool try_files(const Failure *failure, Findings *findings) {
    const String place = place_of_habit("file");
    const bool can_try = find(habits(), "\nname ");
    const Verdict verdict = can_try ? verdict_with_files(failure) : NOT_RUN;
    if (verdict == AC)
        return note(&findings->causes, SAY(USES_FILES, place.text));
    if (verdict == WA || *place_of_habit("distant").text)
        note(&findings->warnings, SAY(OPENS_A_FILE, place.text));
    return false;
}

/* ---- Line ends ------------------------------------------------------------------------------- */

/* A copy of the grids that can be written in a layout: not a digit right after a number. */
static Cases writable(const Test *test, Layout layout) {
    Cases cases = room_for_cases(test->cases.count);
    for (const Grid *grid = test->cases.grids; grid < test->cases.grids + test->cases.count; grid++)
        if (layout == LF || !isdigit((unsigned char)*grid->cells))
            cases.grids[cases.count++] = copy_grid(grid);
    return cases;
}

/* NOT_RUN if none of the test's grids can be written in the manner. */
static Verdict verdict_in_manner(const Test *test, Manner manner) {
    Cases cases = writable(test, manner.layout);
    const Verdict verdict = cases.count > 0 ? verdict_in(&cases, manner) : NOT_RUN;
    free_cases(&cases);
    return verdict;
}

bool breaks_others(Manner manner) {
    int32_t tried = 0, broken = 0;
    for (Test *test = suite.tests; test < suite.end && tried < BYSTANDERS && broken < 2; test++) {
        if (!is_small(test) || verdict_on(test) > AC)
            continue;
        const Verdict verdict = verdict_in_manner(test, manner);
        tried += verdict != NOT_RUN;
        broken += verdict > AC;
    }
    return broken == 2; /* one may have passed by luck */
}

/* Without line ends, a hand-written number reader may meet the end of the input, and never return.
 * Only a pass counts, so wait a tenth of the limit, and more if the solution is slow. */
static double time_to_pass(const Failure *failure) {
    const double time = 0.1 + SLOWDOWN * failure->outcome.usage.cpu_seconds / settings.seconds;
    return time < patience(failure) ? time : patience(failure);
}

/* One case may be mended by luck, so several must be. The last of them replaces the failure. */
static bool mends(Layout layout, Failure *failure) {
    const Manner manner = {layout, .time = time_to_pass(failure)};
    const int32_t wanted = failure->outcome.verdict == TLE ? 1 : WITNESSES;
    int32_t mended = 0, unmended = 0;
    for (Test *test = suite.tests; test < suite.end && unmended < mended + wanted; test++) {
        if (!is_small(test) || verdict_on(test) <= AC)
            continue;
        const Verdict verdict = verdict_in_manner(test, manner);
        unmended += verdict > AC;
        if (verdict != AC)
            continue;
        if (mended == wanted - 1 && breaks_others(manner))
            return false;
        Failure witness = {.cases = writable(test, layout)};
        witness.outcome = attempt_cases(&witness.cases, PLAINLY);
        mended += witness.outcome.verdict != AC;
        if (mended == wanted) {
            replace_failure(failure, witness);
            return true;
        }
        free_failure(&witness);
    }
    return false;
}

bool try_reading(Failure *failure, Findings *findings) {
    static const struct {
        Layout layout;
        const Sentence *cause;
    } CHANGES[] = {{CRLF, &ONLY_WITH_CRLF},
                   {NO_END_AFTER_NUMBER, &TAKES_END_OF_NUMBER},
                   {NO_END_AFTER_ROW, &TAKES_LINE_ENDS},
                   {NO_ENDS, &TAKES_LINE_ENDS}};
    if (try_files(failure, findings))
        return true;
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++)
        if (mends(CHANGES[i].layout, failure)) {
            note(&findings->causes, SAY(*CHANGES[i].cause, ""));
            note(&findings->causes, exception_in(&failure->outcome));
            return true;
        }
    return false;
}

/* Slips in reading, which come before any rule: a program that reads wrongly breaks them all. Each
 * experiment changes one thing about failing cases, and must mend them. */
#include <ctype.h>
#include <string.h>

#include "compare.h"
#include "diagnose.h"
#include "source.h"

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

static bool is_failing(Test *test) { return is_small(test) && verdict_on(test) > AC; }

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
    String path;
    for (Text rest = habits(); *(path = next_file(&rest)).text;)
        write_cases(&plain->cases, LF, path.text);
    const Outcome outcome = attempt_cases(&plain->cases, (Manner){LF, .time = patience(plain)});
    bool is_right = outcome.verdict == AC;
    bool differs = outcome.verdict != plain->outcome.verdict ||
                   !same_text(outcome.found, plain->outcome.found);
    for (Text rest = habits(); *(path = next_file(&rest)).text; remove(path.text)) {
        const Text written = read_text(path.text);
        const bool has_text = length_of(written) > 0 && !same_text(written, outcome.input);
        is_right |= has_text && outputs_agree(outcome.expected, written);
        differs |= has_text;
        free_text(written);
    }
    free_outcome(&outcome);
    return is_right ? AC : differs ? WA : NOT_RUN;
}

static bool try_files(Failure *failure, Findings *findings) {
    const String place = place_of_habit("file");
    const Outcome *const outcome = &failure->outcome;
    if (!*place.text)
        return false;
    const bool can_try = find(habits(), "\nname ");
    Verdict verdict = can_try ? verdict_with_files(failure) : NOT_RUN;
    if (verdict == NOT_RUN && (can_try || length_of(outcome->found) > 0))
        return false;
    int32_t tries = can_try && outcome->verdict != TLE ? CONTROLS : 0;
    for (Test *test = suite.tests; test < suite.end && tries > 0; test++) {
        if (!is_failing(test))
            continue;
        Failure other = {copy_cases(&test->cases), LF, attempt_cases(&test->cases, PLAINLY)};
        const bool is_mended = other.outcome.verdict != AC && verdict_with_files(&other) == AC;
        tries = is_mended ? 0 : tries - 1;
        verdict = is_mended ? AC : verdict;
        if (is_mended)
            replace_failure(failure, other);
        else
            free_failure(&other);
    }
    if (verdict == AC)
        return note(&findings->causes, SAY(USES_FILES, place.text));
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

/* Counts the failing or the other small tests that pass in a manner, and those that do not. */
typedef struct {
    int32_t passed, failed;
    Cases cases[CONTROLS]; /* those that passed */
} Tally;

static Tally tally_in(Manner manner, bool of_failing) {
    Tally tally = {0};
    for (Test *test = suite.tests; test < suite.end && tally.passed < CONTROLS; test++) {
        const Cases cases = joinable(test);
        if (!is_small(test) || cases.count == 0 || is_failing(test) != of_failing)
            continue;
        const Verdict verdict = verdict_in(&cases, manner);
        if (verdict == AC)
            tally.cases[tally.passed++] = cases;
        tally.failed += verdict != AC;
        if (verdict == TLE || tally.failed > tally.passed + WITNESSES)
            break;
    }
    return tally;
}

/* One case may be mended by luck. Several must be, and hardly any that passed may now fail. */
static bool mends(Manner manner, Failure *failure) {
    int32_t wanted = failure->outcome.verdict == TLE ? 1 : WITNESSES;
    manner.time = patience(failure);
    const Tally mended = tally_in(manner, true);
    if (mended.passed < wanted || tally_in(manner, false).failed > 1)
        return false;
    Failure witness = {0};
    for (const Cases *cases = mended.cases; cases < mended.cases + mended.passed && wanted;
         cases++) {
        Failure other = {copy_cases(cases), LF, attempt_cases(cases, PLAINLY)};
        wanted -= other.outcome.verdict != AC;
        if (other.outcome.verdict != AC && witness.cases.count == 0)
            witness = other;
        else
            free_failure(&other);
    }
    if (wanted == 0)
        replace_failure(failure, witness);
    else
        free_failure(&witness);
    return wanted == 0;
}

bool try_reading(Failure *failure, Findings *findings) {
    static const struct {
        Manner manner;
        const Sentence *cause;
    } CHANGES[] = {{{.other_build = true}, &NEXT_LINE},
                   {{.layout = NO_END_AFTER_NUMBER}, &TAKES_END_OF_NUMBER},
                   {{.layout = NO_END_AFTER_ROW}, &TAKES_LINE_ENDS},
                   {{.layout = NO_ENDS}, &TAKES_LINE_ENDS},
                   {{.layout = CRLF}, &ONLY_WITH_CRLF}};
    const String next_line = place_of_habit("nextLine");
    if (try_files(failure, findings))
        return true;
    for (size_t i = !*next_line.text; i < sizeof CHANGES / sizeof *CHANGES; i++)
        if (mends(CHANGES[i].manner, failure)) {
            note(&findings->causes, SAY(*CHANGES[i].cause, next_line.text));
            note(&findings->causes, exception_in(failure->outcome.errors));
            return true;
        }
    return false;
}

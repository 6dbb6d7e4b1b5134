#include "diagnose.h"

#include "clues.h"
#include "compare.h"
#include "sentences.h"
#include "statement.h"
#include "suite.h"

enum { RERUNS = 4, CRLF_WITNESSES = 3, MAX_LINE_NOTES = 2, SURVEY_SECONDS = 5, QUOTED = 40 };

/* ---- Slips in reading and printing, which explain a failure whole ---------------------------- */

static String slip_in_output(const Outcome *outcome) {
    const bool is_silent = length_of(trimmed(outcome->found)) == 0;
    const String freopen_place = place_of_habit("freopen");
    if (*freopen_place.text)
        return SAY(is_silent ? SILENT_FREOPEN : FREOPEN, freopen_place.text);
    if (outcome->verdict == RE && outcome->usage.ending == EXITED &&
        length_of(outcome->errors) == 0 && outputs_agree(outcome->expected, outcome->found))
        return SAY(ONLY_EXIT_STATUS, number(outcome->usage.code).text);
    if (is_flooded(outcome))
        return SAY(FLOODS, number(MAX_OUTPUT_MB).text);
    return outcome->verdict == WA && !is_silent ? wrong_form(outcome->expected, outcome->found)
                                                : NOTHING;
}

/* One case may pass by luck, so the first small ones of the suite must pass too. */
static String needs_crlf(const Failure *failure) {
    if (failure->outcome.verdict == MLE ||
        verdict_of(attempt_cases(&failure->cases, WITH_CRLF)) != AC)
        return NOTHING;
    int32_t witnesses = 0;
    for (Test *test = suite.tests; test < suite.end && witnesses < CRLF_WITNESSES; test++) {
        if (!is_small(test) || passes(test))
            continue;
        if (verdict_in(test, WITH_CRLF) != AC || verdict_in(test, PLAINLY) == AC)
            return NOTHING;
        witnesses++;
    }
    return witnesses == CRLF_WITNESSES ? SAY(ONLY_WITH_CRLF, "") : NOTHING;
}

/* ---- The line -------------------------------------------------------------------------------- */

/* Marks the clues that a passing case raises too. Returns whether most cases pass. */
static bool survey_passing_cases(const Clues *clues, bool *is_harmless) {
    const double deadline = seconds_now() + SURVEY_SECONDS;
    size_t open = clues->count, passed = 0;
    for (Test *test = suite.tests; test < suite.end && open > 0 && seconds_now() < deadline;
         test++) {
        if (!passes(test))
            continue;
        passed++;
        const Clues raised = sanitizer_clues_on(test);
        for (size_t i = 0; i < clues->count; i++)
            if (!is_harmless[i] && has_clue(&raised, &clues->items[i])) {
                is_harmless[i] = true;
                open--;
            }
    }
    return 2 * passed >= (size_t)(suite.end - suite.tests);
}

typedef struct {
    Clues causes, warnings;
} Sorted;

/* One note a line, and few enough to fit the screen. */
static void sort_clue(Sorted *sorted, const Clue *clue, bool is_cause) {
    Clues *const list = is_cause ? &sorted->causes : &sorted->warnings;
    if (list->count < MAX_LINE_NOTES && !has_line(&sorted->causes, clue->line) &&
        !has_line(list, clue->line))
        list->items[list->count++] = *clue;
}

/* A fault is blamed only if no passing case has it, and something ties it to the failure: a crash,
 * another answer from another build, or being all that sets this case apart from most. */
static void sort_reports(Sorted *sorted, const Clues *reports, Verdict verdict,
                         bool build_matters) {
    bool is_harmless[MAX_CLUES] = {false};
    const bool most_pass = survey_passing_cases(reports, is_harmless);
    for (size_t i = 0; i < reports->count; i++) {
        const Clue *const clue = &reports->items[i];
        if (clue->fault == RECURSION) { /* the checked build needs more stack than the real one */
            if ((verdict == RE || verdict == MLE) && !is_harmless[i])
                sort_clue(sorted, clue, true);
            continue;
        }
        const bool is_tied = clue->fault == NO_RETURN ||
                             (verdict != MLE && (verdict == RE || build_matters || most_pass));
        const bool is_cause = is_tied && !is_harmless[i];
        if (!is_cause || sorted->causes.count == 0) /* later reports mostly follow from the first */
            sort_clue(sorted, clue, is_cause);
    }
}

/* Returns whether it blames a value that was never set, or the like, and not an index. */
static bool blame_lines(const Failure *failure, bool is_explained, Findings *findings) {
    const Outcome *const real = &failure->outcome;
    const Clues warnings = compiler_clues();
    Clues reports = {0};
    Sorted sorted = {0};
    bool build_matters = false, checked_passes = false;
    findings->skipped_sanitizers = !can_check();
    if (!findings->skipped_sanitizers) {
        const Outcome checked = attempt_cases(&failure->cases, CHECKED);
        reports = sanitizer_clues(checked.errors);
        checked_passes = checked.verdict == AC;
        build_matters = succeeded(checked.usage) && real->verdict != MLE &&
                        (real->verdict == RE || !outputs_agree(real->found, checked.found));
        free_outcome(&checked);
    }
    for (size_t i = 0; is_explained && i < reports.count; i++)
        sort_clue(&sorted, &reports.items[i], false);
    if (!is_explained)
        sort_reports(&sorted, &reports, real->verdict, build_matters);
    /* A compiler's warning is a guess, until a build that sets variables to 0 answers otherwise. */
    const bool blames_compiler = !is_explained && sorted.causes.count == 0 && build_matters;
    for (size_t i = 0; i < warnings.count; i++)
        sort_clue(&sorted, &warnings.items[i],
                  blames_compiler && !has_line(&reports, warnings.items[i].line));
    for (size_t i = 0; i < sorted.causes.count; i++)
        note(&findings->causes, sorted.causes.items[i].sentence);
    for (size_t i = 0; i < sorted.warnings.count; i++)
        if (!has_line(&sorted.causes, sorted.warnings.items[i].line))
            note(&findings->warnings, sorted.warnings.items[i].sentence);
    if (!blames_compiler || reports.count > 0)
        return false;
    if (checked_passes && real->verdict != TLE && sorted.causes.count == 0)
        note(&findings->causes, SAY(DEPENDS_ON_BUILD, ""));
    return findings->causes.count > 0;
}

/* ---- Experiments ----------------------------------------------------------------------------- */

static String varies(const Failure *failure) {
    const Outcome *const first = &failure->outcome;
    bool differs = false;
    for (int32_t run = 0; run < RERUNS && !differs; run++) {
        const Outcome again = attempt_cases(&failure->cases, PLAINLY);
        differs = again.verdict != TLE && again.verdict != MLE &&
                  !outputs_agree(first->found, again.found);
        free_outcome(&again);
    }
    return differs ? SAY(VARIES, "") : NOTHING;
}

static String stops_early(const Outcome *outcome) {
    const size_t wanted = count_lines(outcome->expected), given = count_lines(outcome->found);
    if (outcome->verdict != WA || first_difference(outcome->expected, outcome->found).line <= given)
        return NOTHING;
    return given == 0 ? SAY(SILENT, "")
                      : SAY(STOPS_EARLY, number((int64_t)given).text, number((int64_t)wanted).text);
}

static String keeps_state(const Cases *cases) {
    if (cases->count < 2)
        return NOTHING;
    for (int32_t i = 0; i < cases->count; i++)
        if (verdict_of(attempt_grid(cases->grids[i])) != AC)
            return NOTHING;
    return SAY(KEEPS_STATE, "");
}

static bool fails_only_when_large(void) {
    for (Test *test = suite.tests; test < suite.end; test++)
        if (solution.smallest_failing_side > STATEMENT.small_side &&
            test->side < solution.smallest_failing_side)
            passes(test);
    return solution.smallest_failing_side > STATEMENT.small_side;
}

/* Leftover values in memory can make a failure look as if it turned on the size. */
static void experiment(const Failure *failure, bool has_unset_value, Sentences *causes) {
    const bool is_unsteady = note(causes, varies(failure));
    if (!note(causes, stops_early(&failure->outcome)) && !is_unsteady)
        note(causes, keeps_state(&failure->cases));
    if (!is_unsteady && !has_unset_value && fails_only_when_large())
        note(causes, SAY(ONLY_WHEN_LARGE, number(solution.smallest_failing_side).text));
    if (causes->count == 0 && failure->outcome.verdict == WA && STATEMENT.broken_rule)
        note(causes, STATEMENT.broken_rule(failure));
}

/* ---- What is left to say --------------------------------------------------------------------- */

static String too_slow(const Failure *failure) {
    if (failure->outcome.usage.ending == ASLEEP)
        return SAY(SLEEPS, "");
    if (fails_only_when_large())
        return SAY(SLOW_WHEN_LARGE, number(solution.smallest_failing_side).text);
    return SAY(longest_side(&failure->cases) <= STATEMENT.small_side ? SLOW_WHEN_SMALL : SLOW, "");
}

static String too_large(const Outcome *outcome) {
    const String limit = number(solution.memory_mb);
    const int64_t used = (int64_t)(outcome->usage.memory_mb + 0.5);
    if (is_over_memory(outcome->usage, solution.memory_mb))
        return SAY(outcome->usage.ending == OUT_OF_MEMORY ? STOPPED_AT_MEMORY : USES_MEMORY,
                   number(used).text, limit.text);
    if (solution.static_mb > solution.memory_mb)
        return SAY(HUGE_ARRAYS, number(solution.static_mb).text, limit.text);
    return SAY(REFUSED_MEMORY, limit.text);
}

static String what_differs(const Outcome *outcome) {
    if (outcome->verdict == RE)
        return outcome->usage.ending == EXITED ? SAY(EXITS, number(outcome->usage.code).text)
                                               : SAY(CRASHES, signal_name(outcome->usage.code));
    const Difference at = first_difference(outcome->expected, outcome->found);
    return SAY(DIFFERS, number((int64_t)at.line).text, printable(at.found, QUOTED).text,
               printable(at.expected, QUOTED).text);
}

void diagnose(const Failure *failure, Findings *findings) {
    const Outcome *const outcome = &failure->outcome;
    Sentences *const causes = &findings->causes;
    const bool is_explained =
        note(causes, slip_in_output(outcome)) || note(causes, needs_crlf(failure));
    const bool has_unset_value =
        solution.kind == COMPILED && blame_lines(failure, is_explained, findings);
    if (outcome->verdict == RE || outcome->verdict == MLE)
        note(causes, exception_in(outcome->errors));
    if (is_explained)
        return;
    if (outcome->verdict == MLE)
        note(causes, too_large(outcome));
    else if (outcome->verdict != TLE)
        experiment(failure, has_unset_value, causes);
    else if (causes->count == 0)
        note(causes, too_slow(failure));
    if (causes->count == 0)
        note(causes, what_differs(outcome));
}

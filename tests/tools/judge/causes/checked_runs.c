/* Ties a failure to a line of C or C++, by the build with sanitizers. */
#include "diagnose.h"

enum { MAX_LINE_WARNINGS = 3, SURVEY_SECONDS = 5, STARTS = 3, SLOWDOWN = 4 };

Checked run_checked(const Cases *cases, Layout layout, double patience) {
    const Manner manner = {layout, .other_build = true, .time = patience < 1 ? patience : SLOWDOWN};
    Checked checked = {0};
    /* A sanitizer that has started turns a crash into a report, so a signal is a failed start. */
    for (int32_t left = can_check() ? STARTS : 0; left > 0;) {
        const Outcome outcome = attempt_cases(cases, manner);
        checked = (Checked){outcome.verdict == AC, sanitizer_clues(outcome.errors)};
        left = outcome.usage.ending == SIGNALLED ? left - 1 : 0;
        free_outcome(&outcome);
    }
    return checked;
}

/* Adds what the cases that pass raise. Of the large ones the last will do, if they are wanted. */
static void survey(Test *end, bool large_too, Clues *raised) {
    const double deadline = seconds_now() + SURVEY_SECONDS;
    for (Test *test = suite.tests; test < end && can_check() && seconds_now() < deadline; test++) {
        if (!(is_small(test) || (large_too && test + 1 == end)) || verdict_on(test) != AC)
            continue;
        const Clues reports = run_checked(&test->cases, LF, 1).reports;
        for (size_t i = 0; i < reports.count; i++)
            keep_clue(raised, reports.items[i]);
    }
}

/* One note a line, and few enough to fit the screen. The checked build needs more stack than the
 * real one, so its overflow alone means nothing. */
static void warn_of(const Clues *reports, Clues *told, Findings *findings) {
    findings->skipped_sanitizers = settings.kind == COMPILED && !can_check();
    for (const Clue *clue = reports->items; clue < reports->items + reports->count; clue++)
        if (clue->fault != RECURSION && told->count < MAX_LINE_WARNINGS &&
            !find_clue(told, ANY_FAULT, clue->line)) {
            keep_clue(told, *clue);
            note(&findings->warnings, clue->sentence);
        }
}

void warn_of_lines(const Clues *reports, Findings *findings) {
    Clues raised = reports ? *reports : (Clues){0}, told = {0};
    survey(suite.judged_end, !reports, &raised);
    if (!reports && raised.count == 0) { /* a row may have room for all but the CR */
        const Test *widest = suite.tests;
        for (const Test *test = suite.tests; test < suite.judged_end; test++)
            if (is_small(test) && test->cases.grids->columns > widest->cases.grids->columns)
                widest = test;
        const String side = number(widest->cases.grids->columns);
        raised = run_checked(&widest->cases, CRLF, 1).reports;
        for (Clue *clue = raised.items; clue < raised.items + raised.count; clue++)
            clue->sentence = SAY(WITH_CRLF_AT, side.text, clue->sentence.text);
    }
    warn_of(&raised, &told, findings);
}

/* The checked build starts its variables at 0 and leaves room around its arrays. */
static String depends_on_build(void) {
    const Clues guesses = compiler_clues();
    const Clue *guess = find_clue(&guesses, NO_VALUE, 0);
    guess = guess ? guess : find_clue(&guesses, NO_RETURN, 0);
    return guess ? SAY(BORNE_OUT, guess->sentence.text) : SAY(DEPENDS_ON_BUILD, "");
}

/* A report is blamed only if a run ties it to the failure: a crash, the right answer from the other
 * build, or right answers at every smaller size. Later reports mostly follow from the first. */
void blame_lines(const Failure *failure, const Checked *checked, bool by_size, Findings *findings) {
    const Verdict verdict = failure->outcome.verdict;
    const bool crashed = verdict == RE && failure->outcome.usage.ending == SIGNALLED;
    const bool build_matters = checked->passes && verdict != MLE;
    Clues reports = checked->reports, told = {0}, harmless = {0};
    if (reports.count > 0)
        survey(suite.end, false, &harmless);
    for (size_t i = 0; i < reports.count; i++) {
        const Clue *const clue = &reports.items[i];
        const bool is_tied = clue->fault == RECURSION
                                 ? crashed || verdict == MLE
                                 : crashed || build_matters || by_size || clue->fault == NO_RETURN;
        if (is_tied && !find_clue(&harmless, clue->fault, clue->line)) {
            note(&findings->causes, clue->sentence);
            keep_clue(&told, *clue);
            reports.count = i;
        }
    }
    warn_of(&reports, &told, findings);
    if (build_matters && !by_size && findings->causes.count == 0)
        note(&findings->causes, depends_on_build());
}

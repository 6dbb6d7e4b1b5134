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

/* What the cases that pass raise. Of the slow ones the last will do, if they are wanted at all. */
static Clues raised_when_passing(Test *end, bool large_too) {
    const double deadline = seconds_now() + SURVEY_SECONDS;
    Clues raised = {0};
    for (Test *test = suite.tests; test < end && can_check() && seconds_now() < deadline; test++)
        if ((is_small(test) || (large_too && test + 1 == end)) && verdict_on(test) == AC) {
            const Checked checked = run_checked(&test->cases, LF, 1);
            for (size_t i = 0; i < checked.reports.count; i++)
                keep_clue(&raised, checked.reports.items[i]);
        }
    return raised;
}

/* One note a line, and few enough to fit the screen. The checked build needs more stack than the
 * real one, so its overflow alone means nothing. */
static void warn_of(const Clues *reports, Clues *told, Findings *findings) {
    for (const Clue *clue = reports->items; clue < reports->items + reports->count; clue++)
        if (clue->fault != RECURSION && told->count < MAX_LINE_WARNINGS &&
            !has_line(told, clue->line)) {
            keep_clue(told, *clue);
            note(&findings->warnings, clue->sentence);
        }
}

void warn_of_lines(const Clues *reports, Findings *findings) {
    const Clues raised = raised_when_passing(suite.judged_end, !reports);
    const Test *largest = suite.tests;
    Clues told = {0};
    findings->skipped_sanitizers = settings.kind == COMPILED && !can_check();
    warn_of(reports ? reports : &raised, &told, findings);
    warn_of(&raised, &told, findings);
    if (reports)
        return;
    for (const Test *test = suite.tests; test < suite.judged_end; test++)
        if (is_small(test) && longest_side(&test->cases) >= longest_side(&largest->cases))
            largest = test;
    Checked with_crlf = run_checked(&largest->cases, CRLF, 1);
    const String side = number(longest_side(&largest->cases));
    Clue *const first = with_crlf.reports.items;
    first->sentence = SAY(WITH_CRLF_AT, side.text, first->sentence.text);
    with_crlf.reports.count = largest->verdict == AC && with_crlf.reports.count > 0;
    warn_of(&with_crlf.reports, &told, findings);
}

void warn_of_guesses(bool even_weak, Findings *findings) {
    const Clues guesses = compiler_clues();
    for (size_t i = 0; i < guesses.count; i++) {
        const Fault fault = guesses.items[i].fault;
        if (fault != REFUSED && fault != MAYBE_NO_VALUE &&
            (even_weak || fault == NO_VALUE || fault == BAD_FORMAT))
            note(&findings->warnings, SAY(GUESS, guesses.items[i].sentence.text));
    }
}

/* The checked build starts its variables at 0 and leaves room around its arrays. */
static String depends_on_build(void) {
    const Clues guesses = compiler_clues();
    for (size_t i = 0; i < guesses.count; i++)
        if (guesses.items[i].fault <= MAYBE_NO_VALUE)
            return SAY(BORNE_OUT, guesses.items[i].sentence.text);
    return SAY(DEPENDS_ON_BUILD, "");
}

/* A report is blamed only if a run ties it to the failure: a crash, the right answer from the other
 * build, or right answers at every smaller size. Later reports mostly follow from the first. */
void blame_lines(const Failure *failure, const Checked *checked, bool by_size, Findings *findings) {
    const Verdict verdict = failure->outcome.verdict;
    const bool crashed = verdict == RE && failure->outcome.usage.ending == SIGNALLED;
    const bool build_matters = checked->passes && verdict != MLE;
    Clues reports = checked->reports, told = {0};
    const Clues harmless = reports.count ? raised_when_passing(suite.end, false) : told;
    findings->skipped_sanitizers = settings.kind == COMPILED && !can_check();
    for (size_t i = 0; i < reports.count; i++) {
        const Clue *const clue = &reports.items[i];
        const bool is_tied = clue->fault == RECURSION
                                 ? crashed || verdict == MLE
                                 : crashed || build_matters || by_size || clue->fault == NO_RETURN;
        if (is_tied && !has_clue(&harmless, clue)) {
            note(&findings->causes, clue->sentence);
            keep_clue(&told, *clue);
            reports.count = i;
        }
    }
    warn_of(&reports, &told, findings);
    if (build_matters && findings->causes.count == 0)
        note(&findings->causes, depends_on_build());
}

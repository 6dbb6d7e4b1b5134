#include "checked_runs.h"

#include "../suite.h"
#include "compiler_log.h"
#include "crash_reports.h"
#include "wrong_output.h"

enum {
    MAX_LINE_WARNINGS = 3,
    SURVEY_SECONDS = 5,
    STARTS = 3,
    SLOWDOWN = 4,
    REPORT_SECONDS = 1,
    LARGE_CASE_SECONDS = 2
};
typedef enum { SMALL_CASES, ONE_LARGE_TOO } Extent;

static Checked run_checked_within(const Cases *cases, Manner manner) {
    manner.build = CHECKED;
    Checked checked = {0};
    if (!can_check())
        return checked;
    /* A sanitizer that has started turns a crash into a report, so a signal is a failed start. */
    bool has_started = false;
    for (int32_t start = 0; start < STARTS && !has_started; start++) {
        const Outcome outcome = attempt_cases(cases, manner);
        checked = (Checked){outcome.verdict, sanitizer_clues(outcome.errors, outcome.found),
                            has_address_report(outcome.errors)};
        has_started = outcome.usage.ending != SIGNALLED;
        free_outcome(&outcome);
    }
    return checked;
}

/* Looking up a report's line can use up a short run, which is then made again with more time. In
 * that time a slow program could pass too, so a pass must be repeated well within the limit. */
Checked run_checked(const Cases *cases, Layout layout, double patience) {
    Manner manner = {layout, .time = patience < 1 ? patience : SLOWDOWN};
    Checked checked = run_checked_within(cases, manner);
    if (patience >= 1 || checked.verdict != TLE || !checked.sought_a_line)
        return checked;
    manner.time += REPORT_SECONDS / settings.seconds;
    checked = run_checked_within(cases, manner);
    if (checked.verdict == AC)
        checked.verdict =
            run_checked_within(cases, (Manner){layout, .without_lines = true, .time = 0.5}).verdict;
    return checked;
}

/* Adds what the cases that pass raise. Of the large ones the last will do, if they are wanted. */
static void survey(Test *end, Extent extent, Clues *raised) {
    const double deadline = seconds_now() + SURVEY_SECONDS;
    for (Test *test = suite.tests; test < end && can_check() && seconds_now() < deadline; test++) {
        const bool is_wanted = is_small(test) || (extent == ONE_LARGE_TOO && test + 1 == end);
        if (!is_wanted || verdict_on(test) != AC)
            continue;
        const Clues reports = run_checked(&test->cases, LF, 1).reports;
        for (size_t i = 0; i < reports.count; i++)
            keep_clue(raised, reports.items[i]);
    }
}

/* One note a line, and few enough to fit the screen. */
static void warn_once(const Clue *clue, Clues *told, Findings *findings) {
    if (told->count < MAX_LINE_WARNINGS && !find_clue(told, ANY_FAULT, clue->line)) {
        keep_clue(told, *clue);
        note(&findings->warnings, clue->sentence);
    }
}

/* The checked build needs more stack than the real one, so its overflow alone means nothing. A
 * width comes last, so that it hides no fault that did happen. */
static void warn_of(const Clues *reports, Clues *told, Findings *findings) {
    findings->skipped_sanitizers = settings.kind == COMPILED && !can_check();
    for (const Clue *clue = reports->items; clue < reports->items + reports->count; clue++)
        if (clue->fault != RECURSION && clue->fault != WIDTH)
            warn_once(clue, told, findings);
    const Clue *const width = find_clue(reports, WIDTH, 0);
    if (width)
        warn_once(width, told, findings);
}

void warn_of_reports(const Clues *reports, Findings *findings) {
    Clues raised = *reports, told = {0};
    survey(suite.judged_end, SMALL_CASES, &raised);
    warn_of(&raised, &told, findings);
}

/* A row may have room for all but the CR. */
static void survey_crlf(Clues *raised) {
    const Test *widest = suite.tests;
    for (const Test *test = suite.tests; test < suite.judged_end; test++)
        if (is_small(test) && test->cases.grids->columns > widest->cases.grids->columns)
            widest = test;
    const String side = number(widest->cases.grids->columns);
    Clues reports = run_checked(&widest->cases, CRLF, 1).reports;
    for (Clue *clue = reports.items; clue < reports.items + reports.count; clue++) {
        clue->sentence = SAY(WITH_CRLF_AT, side.text, clue->sentence.text);
        keep_clue(raised, *clue);
    }
}

void warn_of_passing_runs(Findings *findings) {
    Clues raised = {0}, told = {0};
    survey(suite.judged_end, ONE_LARGE_TOO, &raised);
    size_t faults = 0;
    for (size_t i = 0; i < raised.count; i++)
        faults += raised.items[i].fault != WIDTH;
    if (faults == 0)
        survey_crlf(&raised);
    warn_of(&raised, &told, findings);
}

/* A loop that prints without end is waited for no longer than any other. */
void warn_of_failing_run(const Failure *failure, Findings *findings) {
    const bool floods = failure->outcome.usage.ending == FLOODED;
    const Checked checked = run_checked(&failure->cases, LF, floods ? SHORT_RUN : 1);
    warn_of(&checked.reports, &(Clues){0}, findings);
}

void warn_of_large_case(Findings *findings) {
    const Manner manner = {LF, .time = LARGE_CASE_SECONDS / settings.seconds};
    const Checked checked = run_checked_within(&suite.tests->cases, manner);
    warn_of(&checked.reports, &(Clues){0}, findings);
    findings->skipped = SAY(checked.verdict == TLE ? SKIPS_ALL_RUNS : SKIPS_OTHER_RUNS, "");
}

/* The checked build starts its variables at 0 and leaves room around its arrays. */
static String depends_on_build(const Outcome *outcome) {
    const String stray = outcome->verdict == WA ? unterminated(outcome) : NOTHING;
    if (*stray.text)
        return stray;
    const Clues guesses = compiler_clues();
    const Clue *guess = find_clue(&guesses, NO_VALUE, 0);
    guess = guess ? guess : find_clue(&guesses, NO_RETURN, 0);
    return guess ? SAY(BORNE_OUT, guess->sentence.text) : SAY(DEPENDS_ON_BUILD, "");
}

/* A report is blamed only if a run ties it to the failure: a crash, the right answer from the other
 * build, or right answers at every smaller size. */
static bool is_tied(const Clue *clue, const Outcome *outcome, bool by_build_or_size) {
    const bool crashed = outcome->verdict == RE && outcome->usage.ending == SIGNALLED;
    if (clue->fault == WIDTH)
        return false;
    if (clue->fault == RECURSION)
        return crashed || outcome->verdict == MLE;
    return crashed || by_build_or_size || clue->fault == NO_RETURN;
}

/* If the checked run died too, it had lived through all but its last report. */
static const Clue *fatal_report(const Checked *checked, const Outcome *outcome,
                                const Clues *harmless) {
    if (checked->verdict != RE || checked->reports.count == 0)
        return NULL;
    const Clue *const last = &checked->reports.items[checked->reports.count - 1];
    return is_tied(last, outcome, false) && !find_clue(harmless, last->fault, last->line) ? last
                                                                                          : NULL;
}

void blame_lines(const Failure *failure, const Checked *checked, bool by_size, Findings *findings) {
    const bool by_build = checked->verdict == AC && failure->outcome.verdict != MLE;
    Clues harmless = {0}, unblamed = {0}, told = {0};
    if (checked->reports.count > 0)
        survey(suite.end, SMALL_CASES, &harmless);
    const Clue *const fatal = fatal_report(checked, &failure->outcome, &harmless);
    for (size_t i = 0; i < checked->reports.count; i++) {
        const Clue *const clue = &checked->reports.items[i];
        /* A crash is better told by a bad index on its line, though passing cases have that too. */
        if ((!fatal || clue == fatal) && is_tied(clue, &failure->outcome, by_build || by_size) &&
            !find_clue(&harmless, clue->fault, clue->line)) {
            const Clue *const index = find_clue(&unblamed, BAD_INDEX, clue->line);
            note(&findings->causes, (index && clue->fault == CRASH ? index : clue)->sentence);
            keep_clue(&told, *clue);
            break; /* later reports mostly follow from this one */
        }
        keep_clue(&unblamed, *clue);
    }
    warn_of(&unblamed, &told, findings);
    if (by_build && !by_size && findings->causes.count == 0)
        note(&findings->causes, depends_on_build(&failure->outcome));
}

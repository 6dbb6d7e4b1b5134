#include "diagnose.h"

#include "../compare.h"
#include "../suite.h"
#include "checked_runs.h"
#include "compiler_log.h"
#include "controls.h"
#include "crash_reports.h"
#include "reading.h"
#include "wrong_output.h"

enum { RERUNS = 4, ALONE_SECONDS = 1 };

/* What takes how much, how the judge counts it, and the question. */
static String over_the_limit(Sentence seen, int64_t mb, Sentence question) {
    const String sizes = SAY(seen, number(mb).text, number(settings.memory_mb).text);
    const String rule = judge_counts_untouched() ? SAY(EVEN_UNTOUCHED, "") : NOTHING;
    return then(then(sizes, rule), SAY(question, ""));
}

static String huge_arrays(void) {
    return over_the_limit(HUGE_ARRAYS, settings.static_mb, LARGER_THAN_NEEDED);
}

static String too_large(const Outcome *outcome) {
    const int64_t taken = (int64_t)(outcome->usage.memory_mb + 0.5);
    if (is_over_memory(outcome->usage, settings.memory_mb))
        return over_the_limit(TAKES_MEMORY, taken, LARGE_OR_GROWING);
    if (settings.static_mb > settings.memory_mb)
        return huge_arrays();
    return SAY(REFUSED_MEMORY, number(settings.memory_mb).text);
}

/* What no input has to do with, or no experiment could wait for. */
static String plain_to_see(const Outcome *outcome) {
    if (arrays_fill_memory())
        return huge_arrays();
    if (is_empty_solution())
        return SAY(IS_EMPTY, "");
    if (outcome->usage.ending == ASLEEP)
        return outcome->verdict == MLE ? too_large(outcome) : SAY(SLEEPS, "");
    if (outcome->usage.ending == FILLED_A_FILE)
        return SAY(FILLS_A_FILE, number(MAX_FILE_MB).text);
    if (settings.kind == JAVA &&
        (find(outcome->errors, "Error: Main method ") || find(outcome->errors, "load main class")))
        return SAY(settings.has_odd_main ? ODD_MAIN : NO_MAIN, "");
    return NOTHING;
}

bool is_explained_at_once(const Failure *failure, Findings *findings) {
    const String place = place_of_habit("file");
    if (failure->outcome.usage.ending == FILLED_A_FILE && *place.text)
        note(&findings->warnings, SAY(OPENS_A_FILE, place.text));
    return note(&findings->causes, plain_to_see(&failure->outcome));
}

/* What explains a failure whole. */
static String slip(const Failure *failure) {
    const Outcome *const outcome = &failure->outcome;
    if (failure->layout == CRLF)
        return SAY(FAILS_WITH_CRLF, crlf_advice(&failure->cases).text);
    if (failure->layout != LF)
        return SAY(failure->layout == UNENDED ? FAILS_UNENDED : FAILS_AS_SAVED, "");
    if (outcome->usage.ending == FLOODED)
        return SAY(FLOODS, number(MAX_OUTPUT_MB).text);
    if (outcome->verdict == RE && outcome->usage.ending == EXITED &&
        length_of(outcome->errors) == 0 && outputs_agree(outcome->expected, outcome->found))
        return then(SAY(ONLY_EXIT_STATUS, number(outcome->usage.code).text),
                    SAY(settings.kind == COMPILED ? RETURN_0 : EXIT_0, ""));
    if (outcome->verdict == WA && !*exception_in(outcome).text)
        return wrong_form(outcome->expected, outcome->found);
    return plain_to_see(outcome);
}

static String varies(const Failure *failure) {
    bool differs = false;
    for (int32_t run = 0; run < RERUNS && !differs; run++) {
        const Outcome again = attempt_cases(&failure->cases, PLAINLY);
        differs = again.verdict < TLE && !outputs_agree(failure->outcome.found, again.found);
        free_outcome(&again);
    }
    if (!differs)
        return NOTHING;
    return then(SAY(VARIES, ""), SAY(settings.kind == COMPILED ? UNSET : BY_CHANCE, ""));
}

static String stops_early(const Outcome *outcome) {
    const size_t wanted = count_lines(outcome->expected), given = count_lines(outcome->found);
    if (outcome->verdict != WA || !is_cut_short(outcome->expected, outcome->found))
        return NOTHING;
    if (given > 0)
        return SAY(STOPS_EARLY, number((int64_t)given).text, number((int64_t)wanted).text);
    const bool may_buffer =
        settings.kind == JAVA && find(code(), "Writer") && length_of(outcome->errors) == 0;
    const String files = places_of_habit("file");
    return then(then(SAY(SILENT, ""), *files.text ? SAY(INTO_A_FILE, files.text) : NOTHING),
                SAY(may_buffer ? UNFLUSHED : NEVER_PRINTS, ""));
}

static Verdict verdict_alone(const Cases *cases, int32_t index) {
    return verdict_in(&(Cases){.count = 1, .grids = &cases->grids[index]}, PLAINLY);
}

static String keeps_state(const Cases *cases) {
    for (int32_t i = 0; i < cases->count; i++)
        if (cases->count == 1 || verdict_alone(cases, i) != AC)
            return NOTHING;
    return SAY(KEEPS_STATE, "");
}

static String slow_together(const Failure *failure) {
    const Cases *const cases = &failure->cases;
    const double deadline = seconds_now() + ALONE_SECONDS;
    int32_t tried = 0;
    if (failure->outcome.verdict != TLE || cases->count == 1)
        return NOTHING;
    for (; tried < cases->count && seconds_now() < deadline; tried++)
        if (verdict_alone(cases, tried) == TLE)
            return NOTHING;
    return SAY(SLOW_TOGETHER, number(cases->count).text, number(tried).text);
}

/* Time grows with the cells of a grid, and an array overflows with its side. */
static int64_t size_of(const Cases *cases, bool in_cells) {
    size_t most = 0;
    for (int32_t i = 0; i < cases->count; i++)
        most = area(&cases->grids[i]) > most ? area(&cases->grids[i]) : most;
    return in_cells ? (int64_t)most : longest_side(cases);
}

/* The two sizes, if only large cases fail. */
static String only_when_large(const Failure *failure) {
    const bool is_slow = failure->outcome.verdict == TLE;
    const int64_t small = STATEMENT.small_side * (is_slow ? STATEMENT.small_side : 1);
    int64_t fails = size_of(&failure->cases, is_slow), fails_so = fails, passes = 0;
    for (Test *test = suite.tests; test < suite.end && fails > small; test++) {
        const int64_t size = size_of(&test->cases, is_slow);
        if (size < fails && verdict_on(test) > AC) {
            fails = size;
            fails_so = !is_slow || test->verdict == TLE ? size : fails_so;
        }
    }
    for (const Test *test = suite.tests; test < suite.end; test++) {
        const int64_t size = size_of(&test->cases, is_slow);
        passes = test->verdict == AC && size < fails && size > passes ? size : passes;
    }
    if (fails <= small || passes == 0)
        return NOTHING;
    return SAY(is_slow ? SLOW_WHEN_LARGE : FAILS_WHEN_LARGE, number(passes).text,
               number(fails_so).text);
}

static String ask_about_size(const Outcome *outcome, bool has_bad_index) {
    static const char *const QUEUES[] = {[EXECUTABLE] = "",
                                         [COMPILED] = "`std::queue`",
                                         [PYTHON] = "`collections.deque` + `popleft()`",
                                         [JAVA] = "`ArrayDeque` + `poll()`"};
    const size_t line = line_of_habit("front");
    if (has_bad_index || outcome->verdict != TLE)
        return SAY(has_bad_index ? ARRAYS_TOO_SMALL : BOUND_TOO_LOW, "");
    const String front = SAY(TAKES_THE_FRONT, place(line).text, quote_code(source_line(line)).text,
                             QUEUES[settings.kind]);
    return then(SAY(SAME_WORK_AGAIN, ""), line > 0 ? front : NOTHING);
}

static void describe_only(const Failure *failure, Findings *findings) {
    const Outcome *const outcome = &failure->outcome;
    const Clues guesses = compiler_clues();
    for (size_t i = 0; i < guesses.count && findings->skipped_sanitizers; i++)
        if (guesses.items[i].fault != REFUSED)
            note(&findings->warnings, SAY(GUESS, guesses.items[i].sentence.text));
    if (outcome->verdict == TLE && longest_side(&failure->cases) <= STATEMENT.small_side) {
        note(&findings->causes, SAY(SLOW_WHEN_SMALL, ""));
        return;
    }
    const String words = quote_message(last_words(outcome->errors), QUOTED_MESSAGE);
    const String seen = then(SAY(NOT_FOUND, describe_outcome(outcome).text),
                             *words.text ? SAY(LAST_WORDS, words.text) : NOTHING);
    if (*findings->slip.text) { /* a control would only show what the slip does */
        note(&findings->causes, then(seen, SAY(MEND_IT_FIRST, findings->slip.text)));
        return;
    }
    const Contrast control = passing_control(failure, *STATEMENT.plain_cells);
    note(&findings->causes, then(then(seen, control.tried), control.question));
    findings->has_no_lead = !*control.tried.text;
}

void advise_tracing(Findings *findings, const char *input) {
    if (findings->has_no_lead)
        findings->causes.items[0] = then(findings->causes.items[0], SAY(TRACE_IT, input));
}

void diagnose(const Failure *failure, Findings *findings) {
    const Outcome *const outcome = &failure->outcome;
    Sentences *const causes = &findings->causes;
    const bool answered = outcome->verdict < TLE;
    if (note(causes, slip(failure))) {
        if (outcome->verdict == WA && failure->layout == LF)
            warn_of_failing_run(failure, findings);
        return;
    }
    const Checked checked = run_checked(&failure->cases, LF, patience(failure));
    const bool has_bad_index = find_clue(&checked.reports, BAD_INDEX, 0) ||
                               (settings.kind != COMPILED && find(outcome->errors, "Index"));
    const String unsteady = answered ? varies(failure) : NOTHING;
    const String kept = answered && !*unsteady.text ? keeps_state(&failure->cases) : NOTHING;
    /* Leftover values in memory can make a failure look as if it turned on the size. */
    const bool size_may_count =
        has_bad_index || !(checked.verdict == AC || *unsteady.text || *kept.text);
    const String sizes =
        size_may_count && outcome->verdict != MLE ? only_when_large(failure) : NOTHING;
    /* Work grows with the size too, so that says nothing of an index if both builds are slow. */
    const bool is_slow_anyway = outcome->verdict == TLE && checked.verdict == TLE;
    blame_lines(failure, &checked, *sizes.text && !is_slow_anyway, findings);
    const bool has_thrown = note(causes, ask_about_exception(outcome));
    findings->is_unexplained = causes->count == 0;
    note(causes, unsteady);
    if (!note(causes, has_thrown ? NOTHING : stops_early(outcome)) &&
        (checked.verdict != AC || has_bad_index))
        note(causes, kept);
    if (*sizes.text)
        note(causes, then(sizes, ask_about_size(outcome, has_bad_index && !is_slow_anyway)));
    findings->is_slow_together = note(causes, slow_together(failure));
    if (outcome->verdict == MLE)
        note(causes, too_large(outcome));
    if (outcome->verdict == WA && findings->is_unexplained)
        note(causes, foreign_text(outcome->found));
    if (causes->count == 0)
        describe_only(failure, findings);
}

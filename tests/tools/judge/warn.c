#include "warn.h"

#include <string.h>

#include "clues.h"
#include "sentences.h"
#include "statement.h"
#include "suite.h"

enum { MANNER_SECONDS = 2, CHECKED_SECONDS = 10, MAX_LINE_WARNINGS = 3 };

static void warn_of_habit(Sentences *warnings, const char *habit, Sentence sentence) {
    const String place = place_of_habit(habit);
    if (*place.text)
        note(warnings, SAY(sentence, place.text));
}

void warn_of_source(Findings *findings) {
    const char *const refused = setting("SOL_REFUSED_AS"), *const main_class = setting("SOL_CLASS");
    if (*refused)
        note(&findings->warnings,
             SAY(OTHER_STANDARD, setting("SOL_LANGUAGE"), refused, first_error("refusal").text));
    if (solution.kind == JAVA && strcmp(main_class, "Main") != 0)
        note(&findings->warnings, SAY(NOT_MAIN, main_class));
    warn_of_habit(&findings->warnings, "pragma", PRAGMA);
    warn_of_habit(&findings->warnings, "system", SYSTEM);
}

static void warn_of_output(Sentences *warnings) {
    const Test *failed = NULL;
    bool blank = false, noisy = false, needs_allowance = false;
    for (Test *test = suite.end; test-- > suite.tests;) {
        if (!is_small(test) && !test->tried)
            continue;
        if (!passes(test)) {
            failed = test;
            continue;
        }
        blank |= test->has_trailing_blank;
        noisy |= test->wrote_errors;
        needs_allowance |= test->usage.cpu_seconds > STATEMENT.seconds ||
                           is_over_memory(test->usage, STATEMENT.memory_mb);
    }
    if (failed) /* make stress had not met it */
        note(warnings, SAY(FAILS_A_PAIR, verdict_name(failed->verdict), failed->input.text));
    if (blank)
        note(warnings, SAY(TRAILING_BLANK, ""));
    if (noisy)
        note(warnings, SAY(WRITES_ERRORS, ""));
    if (needs_allowance && STATEMENT.limits_are_known)
        note(warnings, SAY(OVER_REAL_LIMITS, format("%g", STATEMENT.seconds).text,
                           number(STATEMENT.memory_mb).text));
}

/* The manner is blamed only if the case fails twice in it, and passes again without it. */
static void warn_of_manner(Sentences *warnings, Manner manner, Sentence sentence, const char *tag) {
    const double deadline = seconds_now() + MANNER_SECONDS;
    for (Test *test = suite.tests; test < suite.end && seconds_now() < deadline; test++) {
        const Verdict verdict = is_small(test) && passes(test) ? verdict_in(test, manner) : AC;
        if (verdict == AC || verdict_in(test, PLAINLY) != AC || verdict_in(test, manner) == AC)
            continue;
        const String saved =
            format("%s/judge/%s.%s.in", setting("RESULTS"), setting("PROBLEM"), tag);
        copy_file(input_for(test->input.text, manner).text, saved.text);
        note(warnings, SAY(sentence, verdict_name(verdict), saved.text));
        return;
    }
}

static void add_new_lines(Clues *told, const Clues *clues) {
    for (const Clue *clue = clues->items; clue < clues->items + clues->count; clue++)
        if (clue->fault != RECURSION && clue->fault != MAYBE_NO_VALUE &&
            told->count < MAX_LINE_WARNINGS && !has_line(told, clue->line))
            told->items[told->count++] = *clue;
}

static void warn_of_lines(Findings *findings) {
    Clues told = {0};
    const double deadline = seconds_now() + CHECKED_SECONDS;
    findings->skipped_sanitizers = !can_check();
    for (const Test *test = suite.tests;
         test < suite.end && !findings->skipped_sanitizers && seconds_now() < deadline; test++) {
        if (!is_small(test) && test + 1 < suite.end) /* of the slow ones, the last will do */
            continue;
        const Clues reports = sanitizer_clues_on(test);
        add_new_lines(&told, &reports);
    }
    const Clues warnings = compiler_clues();
    add_new_lines(&told, &warnings);
    for (size_t i = 0; i < told.count; i++)
        note(&findings->warnings, told.items[i].sentence);
}

void warn_of_runs(Findings *findings) {
    warn_of_output(&findings->warnings);
    warn_of_manner(&findings->warnings, WITH_CRLF, BREAKS_ON_CRLF, "crlf");
    warn_of_manner(&findings->warnings, WITHOUT_FINAL_NEWLINE, NEEDS_FINAL_NEWLINE, "unended");
    warn_of_manner(&findings->warnings, THROUGH_PIPE, BREAKS_ON_PIPE, "piped");
    if (solution.kind == COMPILED)
        warn_of_lines(findings);
}

#include "warn.h"

#include <string.h>

#include "../saved.h"
#include "../suite.h"
#include "checked_runs.h"
#include "compiler_log.h"
#include "look_alikes.h"
#include "mending.h"
#include "reading.h"

enum { MANNER_SECONDS = 3 };

static const struct {
    const char *habit;
    const Sentence *warning;
} RISKS[] = {
    {"header", &OWN_HEADER}, {"pragma", &PRAGMA}, {"wide_name", &WIDE_NAME}, {"system", &SYSTEM}};

void warn_of_source(Findings *findings) {
    const Clues clues = compiler_clues();
    if (*settings.refused_as) /* judges let a C++ standard be chosen, but no C standard */
        note(&findings->warnings,
             SAY(strchr(settings.language, '+') ? OTHER_STANDARD : NOT_C99, settings.language,
                 settings.refused_as, first_error("refusal").text));
    warn_of_odd_blanks(findings);
    for (size_t i = 0; i < clues.count; i++)
        if (clues.items[i].fault == REFUSED)
            note(&findings->warnings, clues.items[i].sentence);
    if (settings.kind == JAVA && strcmp(settings.program, "Main") != 0)
        note(&findings->warnings, SAY(NOT_MAIN, printable_name(settings.program).text));
    for (size_t i = 0; i < sizeof RISKS / sizeof *RISKS; i++)
        if (line_of_habit(RISKS[i].habit) > 0)
            note(&findings->warnings, SAY(*RISKS[i].warning, place_of_habit(RISKS[i].habit).text));
}

static void warn_of_output(Sentences *warnings) {
    const Test *failed = NULL;
    bool blank = false, noisy = false, needs_allowance = false;
    for (Test *test = suite.tests; test < suite.judged_end; test++) {
        if ((is_small(test) ? verdict_on(test) : test->verdict) > AC && !failed)
            failed = test;
        if (test->verdict != AC)
            continue;
        blank |= test->has_trailing_blank;
        noisy |= test->wrote_errors;
        needs_allowance |= test->usage.cpu_seconds > STATEMENT.seconds ||
                           is_over_memory(test->usage, STATEMENT.memory_mb);
    }
    if (failed) /* make stress had not met it */
        note(warnings, SAY(FAILS_A_PAIR, verdict_name(failed->verdict), failed->name.text));
    if (blank)
        note(warnings, SAY(TRAILING_BLANK, ""));
    if (noisy)
        note(warnings, SAY(WRITES_ERRORS, ""));
    if (needs_allowance && STATEMENT.gives_no_allowance)
        note(warnings, SAY(OVER_REAL_LIMITS, format("%g", STATEMENT.seconds).text,
                           number(STATEMENT.memory_mb).text));
}

/* The smallest case that passed and gets another verdict twice in a manner, or NULL. */
static const Test *broken_by(Manner manner, Verdict *verdict) {
    const double deadline = seconds_now() + MANNER_SECONDS;
    const Test *found = NULL;
    for (Test *test = suite.tests; test < suite.judged_end && seconds_now() < deadline; test++) {
        const Cases *const cases = &test->cases;
        if (!is_small(test) || test->verdict != AC ||
            (found && longest_side(cases) >= longest_side(&found->cases)))
            continue;
        const Verdict first = verdict_in(cases, manner);
        if (first != AC && verdict_in(cases, PLAINLY) == AC && verdict_in(cases, manner) != AC) {
            found = test;
            *verdict = first;
        }
    }
    return found;
}

/* Saves that case as it failed, but not for a folder, whose next file would overwrite it. */
static void warn_of_manner(Sentences *warnings, Manner manner, Sentence sentence, const char *tag) {
    Verdict verdict = AC;
    const Test *const found = broken_by(manner, &verdict);
    if (!found)
        return;
    String warning = SAY(sentence, verdict_name(verdict), found->name.text);
    const bool is_one_of_a_folder = settings.name_width > 0;
    if (!is_one_of_a_folder) {
        const Text input = text_of_cases(&found->cases, manner.layout);
        const Saved saved =
            save_case(format("judge/%s.%s", settings.problem, tag).text, input, NULL);
        warning = then(then(warning, SAY(INPUT_IS_SAVED, saved.path.text)), saved.note);
        free_text(input);
    }
    note(warnings, then(warning, manner.layout == CRLF ? crlf_advice(&found->cases) : NOTHING));
}

static void warn_of_locals(Sentences *warnings) {
    Verdict verdict = AC;
    if (!build_late(SCRAMBLED))
        return;
    const Test *const found = broken_by((Manner){.build = SCRAMBLED}, &verdict);
    if (found && verdict != TLE && build_late(ZEROED) &&
        verdict_in(&found->cases, (Manner){.build = ZEROED}) == AC)
        note(warnings, SAY(NEEDS_ZEROS, verdict_name(verdict), found->name.text));
}

void warn_of_runs(Findings *findings) {
    Sentences *const warnings = &findings->warnings;
    const Leads leads = leads_despite_luck();
    warn_of_leads(&leads, findings);
    note(warnings, settings.has_odd_main ? SAY(ODD_MAIN, "") : NOTHING);
    warn_of_output(warnings);
    if (*settings.own_case && !is_small(suite.tests)) {
        warn_of_large_case(findings);
        return;
    }
    warn_of_manner(warnings, (Manner){.layout = CRLF}, BREAKS_ON_CRLF, "crlf");
    warn_of_manner(warnings, (Manner){.layout = UNENDED}, NEEDS_FINAL_NEWLINE, "unended");
    warn_of_manner(warnings, (Manner){.through_pipe = true}, BREAKS_ON_PIPE, "piped");
    warn_of_locals(warnings);
    warn_of_passing_runs(findings);
}

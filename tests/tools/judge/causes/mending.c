#include "mending.h"

#include "../compare.h"
#include "crash_reports.h"
#include "reading.h"

static const struct {
    const Sentence *slip, *cure;
} SLIPS[] = {[COMPILED] = {&ASSIGNS, &WITH_EQUALS},
             [PYTHON] = {&SHARES_ROWS, &WITH_OWN_ROWS},
             [JAVA] = {&NEXT_LINE, &WITH_NEXT}};

/* The first, or 0 if there is no such copy. */
static size_t mended_line(void) {
    const Text mended = read_text(work_file(format("mended/%s", settings.file).text).text);
    const size_t line = length_of(mended) > 0 ? first_difference(source(), mended).line : 0;
    free_text(mended);
    return line;
}

bool try_mending(const Failure *failure, Findings *findings) {
    const size_t line = mended_line();
    if (line == 0)
        return false;
    const String slip = clue_at(OTHER, line, SAY(*SLIPS[settings.kind].slip, "")).sentence;
    const Manner manner = {.build = MENDED, .time = patience(failure)};
    const Outcome outcome = attempt_cases(&failure->cases, manner);
    const bool differs = outcome.verdict != failure->outcome.verdict ||
                         !same_text(outcome.found, failure->outcome.found);
    free_outcome(&outcome);
    if (!differs || breaks_others(manner))
        return false;
    if (outcome.verdict != AC) { /* there is another fault */
        note(&findings->warnings, slip);
        return false;
    }
    note(&findings->causes,
         SAY(THEN_A_NEW_ONE, slip.text, SAY(*SLIPS[settings.kind].cure, "").text));
    note(&findings->causes, exception_in(&failure->outcome));
    return true;
}

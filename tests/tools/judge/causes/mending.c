#include "mending.h"

#include "../compare.h"
#include "crash_reports.h"
#include "reading.h"

typedef struct {
    const char *folder;
    const Sentence *slip, *cure; /* in a cure, $1 is the first mended line */
} Slip;

static const Slip SLIPS[] = {{"mended/assigns", &ASSIGNS, &WITH_EQUALS},
                             {"mended/address", &NO_AMPERSAND, &WITH_AMPERSAND},
                             {"mended/rows", &SHARES_ROWS, &WITH_OWN_ROWS},
                             {"mended/next_line", &NEXT_LINE, &WITH_NEXT},
                             {"mended/equals", &COMPARES_OBJECTS, &WITH_JAVA_EQUALS},
                             {.folder = NULL}};

/* A list of the lines that differ, from the first such on; "" if that is the only one. */
static String changed_lines(Text mended, size_t first) {
    String list = NOTHING;
    Text original = source();
    for (size_t line = 1; length_of(mended) > 0; line++)
        if (!same_text(take_line(&original), take_line(&mended)) && line > first)
            list = SAY(COMMA, *list.text ? list.text : number((int64_t)first).text,
                       number((int64_t)line).text);
    return list;
}

static bool try_slip(const Slip *row, const Failure *failure, Findings *findings) {
    const Text mended = read_text(work_file(format("%s/%s", row->folder, settings.file).text).text);
    const Difference at = first_difference(source(), mended);
    const String cure = SAY(*row->cure, quote_code(at.found).text);
    const String lines = changed_lines(mended, at.line);
    const bool exists = length_of(mended) > 0 && at.line > 0;
    free_text(mended);
    if (!exists)
        return false;
    const String first = clue_at(OTHER, at.line, SAY(*row->slip, "")).sentence;
    const String slip = *lines.text ? SAY(ON_LINES, first.text, lines.text) : first;
    const Manner manner = {.mended = row->folder, .time = patience(failure)};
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
         SAY(*lines.text ? ALL_LINES_MEND : ONE_LINE_MENDS, slip.text, cure.text));
    note(&findings->causes, exception_in(&failure->outcome));
    return true;
}

bool try_mending(const Failure *failure, Findings *findings) {
    for (const Slip *row = SLIPS; row->folder; row++)
        if (try_slip(row, failure, findings))
            return true;
    return false;
}

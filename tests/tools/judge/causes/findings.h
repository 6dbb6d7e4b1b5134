/* What is told of a solution. A cause rests on runs; what is only seen in the source, or only
 * occurs along with the failure, is a warning. A file of this folder calls only those before it:
 * code, source_lines, crash_reports, compiler_log, look_alikes, wrong_output, checked_runs,
 * reading, mending, controls, probes, diagnose, warn. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "sentences.h"

enum { MAX_SENTENCES = 12 };

typedef struct {
    size_t count;
    String items[MAX_SENTENCES];
} Sentences;

typedef struct {
    Sentences causes, warnings; /* the likeliest first */
    String last_warning;        /* of a risk that does no harm here, or "" */
    String slip;                /* the place of the first that is only warned of, or "" */
    String skipped;             /* runs that would take too long, or "" */
    bool skipped_sanitizers;
    bool is_unexplained;   /* by any line or rule, so that standard error is worth showing */
    bool has_no_lead;      /* not even a control, so that the student must trace it */
    bool is_slow_together; /* so that no part of the input is worth showing */
} Findings;

/* One sentence after another, if there is another. */
static inline String then(String first, String second) {
    return *second.text ? SAY(THEN, first.text, second.text) : first;
}

/* Returns whether there was anything to say. */
static inline bool note(Sentences *list, String sentence) {
    if (*sentence.text && list->count < MAX_SENTENCES)
        list->items[list->count++] = sentence;
    return *sentence.text;
}

#endif

/* What is told of a solution. A cause rests on runs; what is only seen in the source, or only
 * occurs along with the failure, is a warning. Each file of this folder calls only those before it
 * here: source_lines, crash_reports, compiler_log, wrong_output, checked_runs, reading, probes,
 * diagnose, warn. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "../text.h"

enum { MAX_SENTENCES = 12 };

typedef struct {
    size_t count;
    String items[MAX_SENTENCES];
} Sentences;

typedef struct {
    Sentences causes, warnings; /* the likeliest first */
    bool skipped_sanitizers;
} Findings;

/* Returns whether there was anything to say. */
static inline bool note(Sentences *list, String sentence) {
    if (*sentence.text && list->count < MAX_SENTENCES)
        list->items[list->count++] = sentence;
    return *sentence.text;
}

#endif

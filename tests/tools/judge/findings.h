/* What the judge has found out, for report.c to print. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "text.h"

enum { MAX_CAUSES = 3, MAX_SENTENCES = 12 };

typedef struct {
    size_t count;
    String items[MAX_SENTENCES];
} Sentences;

typedef struct {
    Sentences causes; /* the likeliest first */
    Sentences warnings;
    bool skipped_sanitizers;
} Findings;

/* Returns whether there was anything to say. */
static inline bool note(Sentences *list, String sentence) {
    if (*sentence.text && list->count < MAX_SENTENCES)
        list->items[list->count++] = sentence;
    return *sentence.text;
}

#endif

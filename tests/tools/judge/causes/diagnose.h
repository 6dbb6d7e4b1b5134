/* Finds out why a solution fails, or may on a judge. A cause rests on runs; what is only seen in
 * the source, or only occurs along with the failure, is a warning. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "clues.h"
#include "suite.h"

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

/* reading.c. The first says how the lines of a failing input must end for it to fail. */
Layout failing_layout(const Failure *failure);
String crlf_advice(const Cases *cases);

/* reading.c and probes.c. They return whether they have replaced the failure by a small one that
 * says more, and add the cause if they know it. */
bool try_reading(Failure *failure, Findings *findings);
bool try_probes(Failure *failure, Findings *findings);

/* shrink.c: keeps the input valid and its verdict the same. False if the time ran out first. */
bool shrink(Failure *failure, double seconds);

/* form.c: how an output differs if it holds the right answer in the wrong form; else "". */
String wrong_form(Text expected, Text found);

/* lines.c: what the build with sanitizers shows. Only for C and C++. */
typedef struct {
    bool passes;
    Clues reports;
} Checked;
Checked run_checked(const Cases *cases, Layout layout, double patience);
void blame_lines(const Failure *failure, const Checked *checked, bool by_size, Findings *findings);
void warn_of_lines(const Clues *reports, Findings *findings); /* these, and the passing cases' */

/* diagnose.c. The second adds at least one cause. */
String describe_outcome(const Outcome *outcome);
void diagnose(const Failure *failure, Findings *findings);

/* warn.c: what a judge refuses in the source; and for a solution that passed, in its runs. */
void warn_of_source(Findings *findings);
void warn_of_runs(Findings *findings);

#endif

/* Files that outlast a run, named from RESULTS. Each has a record: a copy in RESULTS/.written/,
 * with % for each / of its name. A file that differs from its record, or has none, is kept. */
#ifndef SAVED_H
#define SAVED_H

#include "text.h"

typedef struct {
    String path;
    String note; /* why that is not the usual one, or "" */
} Saved;

void claim(const char *name, Text text); /* ends the run if a file to keep is in the way */
void save(const char *name, Text text);  /* where none is */
bool unsave(const char *name);           /* removes it if it is ours; false if it has no record */

/* Saves STEM.in, and STEM.out if there is an answer. Beside a file that must be kept, it goes on to
 * STEM.2 and so on. */
Saved save_case(const char *stem, Text input, const Text *answer);

#endif

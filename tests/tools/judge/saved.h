/* Files that outlast a run. Each has a copy in ROOT/.written/, with % for each / of its name. A
 * file that differs from its copy, or has none, is the user's, and is left as it is. */
#ifndef SAVED_H
#define SAVED_H

#include "text.h"

/* Ends the run, and names the file, if one of the user's is in the way. */
void claim(const char *root, const char *name, Text text);
void save(const char *root, const char *name, Text text); /* claims it first */

/* Removes a file unless it is the user's. Returns whether we ever wrote one of that name. */
bool unsave(const char *root, const char *name);

/* Saves STEM.in under RESULTS, and STEM.out if there is an answer, and returns the first path. If a
 * file of the user's is in the way, or the one given as CASE, it goes on to STEM.2 and so on. */
String save_case(const char *stem, Text input, const Text *answer);

#endif

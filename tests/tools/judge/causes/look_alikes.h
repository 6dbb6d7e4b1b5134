/* Characters that only look like ASCII. A compiler accepts some, and takes others into a name and
 * blames a line far away. So they are the cause only if an error goes when their twins are put in,
 * which one compile tries for all. Some may be harmless, so nothing is claimed of a single one. */
#ifndef LOOK_ALIKES_H
#define LOOK_ALIKES_H

#include "findings.h"

/* For a solution that does not compile. Returns whether it found the cause. */
bool blame_look_alikes(Findings *findings);
/* And of any other code that is not ASCII, on that line, unless it is 0. */
void warn_of_look_alikes(size_t line, Findings *findings);

void warn_of_odd_blanks(Findings *findings); /* for one that Clang compiles in spite of them */

#endif

/* Characters that only look like ASCII. A compiler accepts some, and takes others into a name and
 * blames a line far away. So one is the cause only if an error goes when its twin is put in. */
#ifndef LOOK_ALIKES_H
#define LOOK_ALIKES_H

#include "findings.h"

/* For a solution that does not compile. Returns whether it found the cause. */
bool blame_a_look_alike(Findings *findings);

#endif

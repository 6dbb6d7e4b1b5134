/* Makes a failing input smaller, while it stays valid and gets the same verdict. */
#ifndef SHRINK_H
#define SHRINK_H

#include "attempt.h"

/* Returns false if the time ran out first. */
bool shrink(Failure *failure, double seconds);

/* Fills the grids that are too bare to teach. False, with no change, if it then fails no more. */
bool fill_bare_grids(Failure *failure);

void free_failure(Failure *failure);

#endif

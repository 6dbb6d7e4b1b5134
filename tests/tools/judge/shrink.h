/* Makes a failing input smaller, while it stays valid and gets the same verdict. */
#ifndef SHRINK_H
#define SHRINK_H

#include "attempt.h"

/* Returns false if the time ran out first. */
bool shrink(Failure *failure, double seconds);

#endif

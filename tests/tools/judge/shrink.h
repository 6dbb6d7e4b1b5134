/* Makes a failing input small. */
#ifndef SHRINK_H
#define SHRINK_H

#include "attempt.h"

/* Keeps the input valid and its verdict the same. False if the time ran out first. */
bool shrink(Failure *failure, double seconds);

#endif

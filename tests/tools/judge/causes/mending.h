/* Tries the copies of the source in each of which mends.sh has put a common slip right. */
#ifndef MENDING_H
#define MENDING_H

#include "../attempt.h"
#include "findings.h"

bool try_mending(const Failure *failure,
                 Findings *findings); /* returns whether that is the cause */

#endif

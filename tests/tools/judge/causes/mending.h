/* Tries the copy of the source in which languages.sh has put one common slip right. */
#ifndef MENDING_H
#define MENDING_H

#include "../attempt.h"
#include "findings.h"

bool try_mending(const Failure *failure,
                 Findings *findings); /* returns whether that is the cause */

#endif

/* Finds out why a solution fails. It says only what it has observed. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "attempt.h"
#include "findings.h"

/* Adds at least one cause, and as warnings the faults that it cannot blame for this failure. */
void diagnose(const Failure *failure, Findings *findings);

#endif

/* Why an input fails, when no slip in reading and no rule explains it. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "../attempt.h"
#include "findings.h"

/* Returns whether the run alone shows the cause, and adds it. */
bool is_explained_at_once(const Failure *failure, Findings *findings);

void diagnose(const Failure *failure, Findings *findings); /* adds at least one cause */

#endif

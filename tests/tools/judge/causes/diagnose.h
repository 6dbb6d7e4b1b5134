/* Why an input fails, when no slip in reading and no rule explains it. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "../attempt.h"
#include "findings.h"

/* Returns whether the run alone shows the cause, and adds it. */
bool is_explained_at_once(const Failure *failure, Findings *findings);

void diagnose(const Failure *failure, Findings *findings); /* adds at least one cause */

/* If that found nothing to ask about, tells how to run the program on an input that it fails. */
void advise_tracing(Findings *findings, const char *input);

#endif

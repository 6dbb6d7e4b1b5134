/* Runs the statement's table of probes. */
#ifndef PROBES_H
#define PROBES_H

#include "../attempt.h"
#include "findings.h"

/* Returns whether it has replaced the failure by a probe that says more. Adds the cause if it knows
 * it. */
bool try_probes(Failure *failure, Findings *findings);

#endif

/* Why a shrunk input fails, when no slip in reading and no rule explains it. */
#ifndef DIAGNOSE_H
#define DIAGNOSE_H

#include "../attempt.h"
#include "findings.h"

void diagnose(const Failure *failure, Findings *findings); /* adds at least one cause */

#endif

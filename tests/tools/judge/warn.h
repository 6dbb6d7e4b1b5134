/* Finds what passes here and may fail on a judge. */
#ifndef WARN_H
#define WARN_H

#include "findings.h"

/* What a judge refuses in the source, whatever its answers are. */
void warn_of_source(Findings *findings);

/* For a solution that has passed: tries it again in other manners. */
void warn_of_runs(Findings *findings);

#endif

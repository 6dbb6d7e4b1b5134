/* What passes here and may fail on a judge. */
#ifndef WARN_H
#define WARN_H

#include "findings.h"

void warn_of_source(Findings *findings);
void warn_of_runs(Findings *findings); /* of a solution that passed */

#endif

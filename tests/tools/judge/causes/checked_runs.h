/* Ties a failure to a line of C or C++, by the build with sanitizers. */
#ifndef CHECKED_RUNS_H
#define CHECKED_RUNS_H

#include "../attempt.h"
#include "findings.h"
#include "source_lines.h"

typedef struct {
    Verdict verdict; /* NOT_RUN without sanitizers */
    Clues reports;
    bool sought_a_line; /* AddressSanitizer began a report, which may be unfinished */
} Checked;

Checked run_checked(const Cases *cases, Layout layout, double patience);
void blame_lines(const Failure *failure, const Checked *checked, bool by_size, Findings *findings);

/* Both also warn of what the cases that pass raise. */
void warn_of_reports(const Clues *reports, Findings *findings);
void warn_of_passing_runs(Findings *findings);

void warn_of_failing_run(const Failure *failure, Findings *findings); /* of a wrong answer */
void warn_of_large_case(Findings *findings); /* one short run, on a CASE that passed */

#endif

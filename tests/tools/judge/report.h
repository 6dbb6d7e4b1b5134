/* Lays out what a user reads. */
#ifndef REPORT_H
#define REPORT_H

#include "attempt.h"
#include "findings.h"

void report_heading(void);
void report_left_out_pairs(void);
void report_compile_error(void);
void report_case(const Outcome *outcome, const char *path, bool in_detail);
void report_totals(void);

/* Shows the input, which is saved at `path`, and both answers; with `why`, our solver's reasons. */
void report_failure(const Failure *failure, const char *path, bool why);

void report_findings(const Findings *findings);

/* A solution's one line in the table of a folder. */
void report_in_brief(const char *verdict, const char *cause);

#endif

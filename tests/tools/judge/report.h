/* Lays out what a user reads. */
#ifndef REPORT_H
#define REPORT_H

#include "causes/findings.h"
#include "saved.h"
#include "suite.h"

void report_text(const char *text, bool only_width); /* for start.sh, made safe for a terminal */
void report_remarks(FILE *stream);
void report_heading(void);
void report_unbuilt(bool aloud, const Findings *findings);
void report_case(const Outcome *outcome, const char *path, bool in_detail);
void report_totals(void);
void report_failure(const Failure *failure, const Saved *saved, const Findings *findings);
void report_findings(const Findings *findings);
void report_whose(void); /* the last line, if the solution was our own */
void report_data(const char *folder);

/* A line of a folder's table. `failed` is NULL for AC; the failure is what the cause speaks of. */
void report_row(const Test *failed, const Failure *failure, const Findings *findings);

/* make stress. The reasons are our solver's, from --explain. */
void report_round(int32_t round);
void report_agreement(void);
void report_seed(int32_t seed, bool will_shrink);
void report_shrinking(double cut_after); /* seconds; 0 if it came to its end */
void report_find(const Failure *failure, const Saved *saved, Text reasons, int32_t seed,
                 const Findings *findings);

#endif

/* Lays out what a user reads. */
#ifndef REPORT_H
#define REPORT_H

#include "attempt.h"
#include "causes/findings.h"

void report_text(const char *text, bool only_width); /* for start.sh, made safe for a terminal */
void report_remarks(FILE *stream);
void report_heading(void);
void report_unbuilt(bool aloud);
void report_case(const Outcome *outcome, const char *path, bool in_detail);
void report_totals(void);
void report_failure(const Failure *failure, const char *path);
void report_findings(const Findings *findings);
void report_in_brief(const char *verdict,
                     const Findings *findings); /* a line of a folder's table */
void report_data(const char *folder);

/* make stress. The reasons are our solver's, from --explain. */
void report_round(int32_t round);
void report_agreement(void);
void report_seed(int32_t seed);
void report_find(const Failure *failure, const char *path, Text reasons, int32_t seed, double cut);

#endif

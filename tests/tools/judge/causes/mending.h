/* Tries the edits with which mends.sh puts common slips right. */
#ifndef MENDING_H
#define MENDING_H

#include "../attempt.h"
#include "findings.h"

enum { MAX_SLIPS = 16 };
typedef uint64_t Choice; /* a bit for each line that a slip's edit changes */

/* For each kind of slip, the lines worth telling of. */
typedef struct {
    Choice of[MAX_SLIPS];
    bool is_blamed[MAX_SLIPS];
} Leads;

#define NO_LEADS ((Leads){0})

Leads find_leads(const Failure *failure);

Leads leads_despite_luck(void); /* of a solution that passes */

/* Returns whether a lead's edit mends the failure. It is then the cause, and a lead no more. */
bool blame_a_lead(Leads *leads, const Failure *failure, Findings *findings);

/* Of a source that does not build: returns whether it does with a slip's edit, and says so. */
bool blame_a_slip_for_refusal(Findings *findings);

/* Before any other warning, since the row of a folder shows only the first. Also of a risk, which
 * comes last unless it is sure. */
void warn_of_leads(const Leads *leads, Findings *findings);

#endif

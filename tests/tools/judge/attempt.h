/* Runs the solution on one input, as a judge would. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "cases.h"
#include "process.h"
#include "settings.h"

enum { MAX_OUTPUT_MB = 16 };
typedef enum { NOT_RUN, AC, WA, RE, TLE, MLE } Verdict; /* from TLE on, a limit was met */

/* languages.sh makes them. All but PLAIN are of C and C++ only. */
typedef enum {
    PLAIN,
    CHECKED,  /* with sanitizers, and local variables that start at 0 */
    ZEROED,   /* with local variables that start at 0, */
    SCRAMBLED /* or else not, and no other difference */
} Build;

/* How a run differs from a judge's. */
typedef struct {
    Layout layout;
    bool through_pipe;
    bool with_files; /* in the folder where the files that it names are laid out */
    Build build;
    bool without_lines; /* which a sanitizer takes long to look up; not through a pipe */
    const char *mended; /* or NULL: the folder of a copy with a common slip put right */
    double time;        /* as a multiple of the limit; 0 means 1 */
    int32_t heap_mb;    /* in Java; 0 means the limit */
} Manner;

#define PLAINLY ((Manner){.layout = LF})

typedef struct {
    Verdict verdict;
    Usage usage;
    Text input, expected, found, errors; /* the input only if it failed */
} Outcome;

/* An input, and a run that failed on it. */
typedef struct {
    Cases cases;
    Layout layout;
    Outcome outcome;
} Failure;

const char *verdict_name(Verdict verdict);
bool is_over_memory(Usage usage, int32_t limit_mb); /* never where only the heap counts */
bool ran_out_of_time(const Outcome *outcome);       /* though its verdict may be MLE */
bool judge_counts_untouched(void);                  /* memory, in this solution's language */
bool arrays_fill_memory(void); /* as this problem's judge counts it, so that every run is MLE */

/* In Java the exit status stays 0 when another thread dies. */
static inline bool ended_normally(const Outcome *outcome) {
    return succeeded(outcome->usage) && !find(outcome->errors, "Exception in thread ");
}

static const double SHORT_RUN = 0.1; /* of the limit, for a program that may never end */

/* The time for an experiment on a failure. Only a pass counts, so waiting tells nothing. */
static inline double patience(const Failure *failure) {
    return ran_out_of_time(&failure->outcome) ? SHORT_RUN : 1;
}

/* Runs the problem's program from a folder of the build. The arguments are split at blanks. */
void run_tool(const char *folder, const char *arguments, const char *input, const char *output);

Outcome attempt(const char *input, const char *expected, Manner manner);
Outcome attempt_cases(const Cases *cases, Manner manner); /* the reference gives the answer */
Verdict verdict_in(const Cases *cases, Manner manner);

/* Calls a function of languages.sh or mends.sh. A NULL follows its name and arguments. */
bool run_builder(const char *const *words);
bool build_late(Build build); /* makes ZEROED or SCRAMBLED, if the compiler can */
bool has_sanitizers(void);    /* an empty program builds with them, and starts on this system */
bool can_check(void);         /* and the solution builds with them too */

void free_outcome(const Outcome *outcome);
void free_failure(Failure *failure);
void replace_failure(Failure *failure, Failure other);

#endif

/* Runs the solution on one input, as a judge would. solution.sh sets up the environment. */
#ifndef VERDICT_H
#define VERDICT_H

enum { MAX_PATH = 1024, MAX_DETAIL = 1024 };
typedef enum { AC, WA, RE, TLE } Verdict;

typedef struct {
    Verdict verdict;
    double seconds;
    char detail[MAX_DETAIL]; /* indented lines that say what went wrong */
} Outcome;

typedef struct {
    char text[MAX_PATH];
} Path;

/* A file in the scratch folder. */
Path work_file(const char *name);

/* Leaves what the solution printed in the work files `found` and `errors`. */
Outcome attempt(const char *input_path, const char *expected_path);

#endif

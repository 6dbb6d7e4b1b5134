/* Runs the solution on one input, as a judge would. start.sh describes it in the environment. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "cases.h"
#include "process.h"

enum { MAX_OUTPUT_MB = 16 };
typedef enum { AC, WA, RE, TLE, MLE } Verdict;
typedef enum { EXECUTABLE, COMPILED, PYTHON, JAVA } Kind;

typedef enum {
    PLAINLY,
    WITH_CRLF,
    WITHOUT_FINAL_NEWLINE,
    THROUGH_PIPE,
    WITH_DOUBLE_TIME,
    CHECKED /* the build with sanitizers, under looser limits */
} Manner;

typedef struct {
    Kind kind;
    String name;      /* as the user gave it, made printable */
    const char *file; /* the copy in the work folder, which compilers and reports name */
    const char *const *argv;
    double seconds, seconds_per_mb;
    int32_t memory_mb;
    int32_t static_mb;             /* the size of its global arrays */
    int32_t smallest_failing_side; /* of the inputs tried so far */
} Solution;

extern Solution solution;

typedef struct {
    Verdict verdict;
    Usage usage;
    double time_limit;
    Text expected, found, errors;
} Outcome;

/* An input, and a run that failed on it. */
typedef struct {
    Cases cases;
    Outcome outcome;
} Failure;

void load_solution(const char *const *argv);
const char *name_without_folder(void);
bool gets_allowance(void); /* of time and memory, for its language */

/* Never true of Java, whose limit is on its heap. */
bool is_over_memory(Usage usage, int32_t limit_mb);

const char *verdict_name(Verdict verdict);
bool is_flooded(const Outcome *outcome);

/* A file in the scratch folder. */
String work_file(const char *name);

/* Runs the problem's program from a folder of the build. The arguments are split at blanks. */
void run_tool(const char *folder, const char *arguments, const char *input, const char *output);

/* Makes the input that a manner calls for, and returns its path. */
String input_for(const char *input, Manner manner);

Outcome attempt(const char *input, const char *expected, Manner manner);
Outcome attempt_cases(const Cases *cases, Manner manner); /* the reference gives the answer */
Outcome attempt_grid(Grid grid);
void note_failing_side(int32_t side);
void free_outcome(const Outcome *outcome);

/* Frees the outcome. */
Verdict verdict_of(Outcome outcome);

#endif

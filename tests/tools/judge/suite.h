/* The cases of make judge: the user's own, the pairs with the samples first, and generated ones. */
#ifndef SUITE_H
#define SUITE_H

#include "attempt.h"

typedef struct {
    String name, input, expected; /* the path to show, and two to read */
    Cases cases;
    size_t bytes;
    Verdict verdict; /* this and the rest are known once it is run */
    Usage usage;
    bool has_trailing_blank, wrote_errors;
} Test;

typedef struct {
    Test *tests, *end;
    Test *judged_end; /* with a case of the user's own, the rest only serve the diagnosis */
    String *remarks, *remarks_end; /* on files that are left out, and answers that are not ours */
    int32_t time_outs;
} Suite;

extern Suite suite;

void generate_suite(void);
void load_suite(bool own_case_only);
bool is_small(const Test *test);

/* Runs the solution on a test, and remembers how it went. */
Outcome attempt_test(Test *test);

/* Runs it if it has not been run, unless another has timed out: each could then take as long. */
Verdict verdict_on(Test *test);

#endif

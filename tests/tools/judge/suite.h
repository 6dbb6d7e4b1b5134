/* The cases of make judge: the problem's pairs, samples first, and then the generated ones. */
#ifndef SUITE_H
#define SUITE_H

#include "attempt.h"
#include "clues.h"

typedef struct {
    String input, expected; /* paths */
    size_t bytes;
    int32_t side; /* of its largest grid; 0 if the statement does not allow it */
    bool tried;
    Verdict verdict; /* this and the rest are known once it is tried */
    Usage usage;
    bool has_trailing_blank, wrote_errors;
} Test;

typedef struct {
    Test *tests, *end;
    Test *left_out, *left_out_end; /* pairs that the statement does not allow */
} Suite;

extern Suite suite;

void generate_suite(void);
void load_suite(void);
bool is_small(const Test *test);

/* Runs the solution on a test, and remembers how it went. */
Outcome attempt_test(Test *test);

/* Runs it only if it has not been tried. */
bool passes(Test *test);

/* These run a test again, and leave what is remembered of it alone. */
Verdict verdict_in(const Test *test, Manner manner);
Clues sanitizer_clues_on(const Test *test);

/* Whether there is a build with sanitizers, and they can start on this system. */
bool can_check(void);

#endif

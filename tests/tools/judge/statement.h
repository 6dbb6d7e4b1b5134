/* All that the judge knows of a problem. Each file in tests/tools/statement/ defines one STATEMENT. */
#ifndef STATEMENT_H
#define STATEMENT_H

#include "attempt.h"
#include "cases.h"

/* A grid's size line is absent, `n`, or `rows columns`. */
typedef enum { FIXED_SIZE, SQUARE, RECTANGLE } Shape;

/* The functions may be NULL. */
typedef struct {
    /* Limits */
    double seconds, seconds_per_mb; /* of input */
    int32_t memory_mb;
    bool limits_are_known; /* and the same for every language; else they are assumed */

    /* Valid input: a count, unless max_cases is 1, and then grids */
    int32_t max_cases;
    Shape shape;
    int32_t min_side, max_side;
    const char *cells;
    bool (*allows)(const Grid *grid);
    bool answer_is_grid; /* else it is a line for each case */

    /* Generated input: the generator's arguments. make stress uses `mixed SEED`. */
    const char *const *recipes; /* for make judge; ends with NULL */
    const char *large_round;    /* for every 50th round of make stress, with %d for the seed */

    /* Shrinking */
    int32_t small_side;      /* any rule can be shown in a grid of this size */
    const char *plain_cells; /* what cells are turned into, plainest first */
    const char *kept_cells;  /* those that only `simplify` may change, or NULL */
    bool (*simplify)(Grid *grid, int32_t choice); /* false past the last choice */
    bool (*fill)(Grid *grid); /* gives a grid that is too bare to teach some content, if it is */

    /* What a wrong answer gets wrong, in the problem's terms, or "" */
    String (*broken_rule)(const Failure *failure);
} Statement;

extern const Statement STATEMENT;

#endif

/* All that the judge knows of a problem. Each file in ../statement/ defines one STATEMENT. */
#ifndef STATEMENT_H
#define STATEMENT_H

#include "sentences.h"

typedef struct {
    int32_t rows, columns;
    char *cells; /* row after row, without line ends; a 0 follows the last */
} Grid;

/* A tiny case that turns on one rule. Each relies only on the rules above it, so the first that
 * gets its wrong answer names the broken one. */
typedef struct {
    Sentence rule;       /* left out: that of the row above */
    const char *picture; /* `/` ends a row; the statement's filler stands wherever no cell does */
    /* What breaking the rule gives; NULL for TLE or MLE. `|` parts alternatives, and `?` is any
     * character. Of an answer that is a grid, it has the picture's cells only. */
    const char *wrong;
    int32_t ways;      /* 2: also with rows for columns; 4: those reversed too; 8: all mirrored */
    bool at_edge;      /* else it stands in the middle, where no slip about edges can show */
    int32_t copies;    /* of the grid, where one might be too little work */
    int32_t with_next; /* it counts only if so many of the next rows fail too */
    Sentence detail;   /* those of the rule's rows that fail are listed as its $1 */
} Probe;

/* A grid's size line is absent, `n`, or `rows columns`. */
typedef enum { FIXED_SIZE, SQUARE, RECTANGLE } Shape;

/* The functions may be NULL. */
typedef struct {
    double seconds;
    int32_t memory_mb;
    bool limits_are_assumed;
    bool gives_no_allowance; /* to Python and Java */

    /* Valid input: a count, unless max_cases is 1, and then grids */
    int32_t max_cases;
    Shape shape;
    int32_t min_side, max_side;
    const char *cells;
    const char *demand;                      /* what else a grid must have, */
    const char *(*misfit)(const Grid *grid); /* and a cell that offends against it, or NULL */
    bool answer_is_grid;                     /* else it is a line for each case */

    /* Generated input: the generator's arguments. make stress uses `mixed SEED`. */
    const char *const *recipes; /* for make judge; ends with NULL */
    const char *large_round;    /* for every 50th round of make stress, with %d for the seed */

    /* Shrinking */
    int32_t small_side;      /* any rule can be shown in a grid of this size */
    const char *plain_cells; /* what cells are turned into, plainest first */
    const char *kept_cells;  /* those that only `simplify` may change, or NULL */
    bool (*simplify)(Grid *grid, int32_t choice); /* false past the last choice */

    const Probe *probes; /* ends with a row that has no picture */
    char filler;
} Statement;

extern const Statement STATEMENT;

#endif

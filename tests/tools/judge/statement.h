/* All that the judge knows of a problem. Each file in ../statement/ defines one STATEMENT. */
#ifndef STATEMENT_H
#define STATEMENT_H

#include "text.h"

typedef struct {
    int32_t rows, columns;
    char *cells; /* row after row, without line ends; a 0 follows the last */
} Grid;

/* How a probe fails. The last two are for an answer that is the grid with some cells hidden. */
typedef enum { AS_WRITTEN, MEETS_A_LIMIT, LOSES_CELLS, KEEPS_CELLS } Flaw;

/* A tiny case that turns on one rule. Each relies only on the rules above it, and the first that
 * fails as foreseen is told. Many slips fail one probe, so only the guess may speak of the code. */
typedef struct {
    const char *picture; /* `/` ends a row; the statement's filler stands wherever no cell does */
    /* For AS_WRITTEN. `|` parts alternatives. Of a grid, it has the picture's cells only. */
    const char *wrong;
    Flaw flaw;
    int32_t ways;      /* 2: also with rows for columns; 4: those reversed too; 8: all mirrored */
    bool names_ways;   /* the picture runs to the right, and $1 lists those of 4 ways that fail */
    bool at_edge;      /* else it stands in the middle, where no slip about edges can show */
    bool fills_grid;   /* with its one cell, at the largest size */
    int32_t copies;    /* of the grid, where one might be too little work */
    int32_t with_next; /* it counts only if so many of the next rows fail too */
    Sentence detail;   /* $1 lists those of the failing rows that share a `seen` */

    /* One that is left out is that of the row above. */
    Sentence seen;         /* true of any program that fails so, and of no more than was run */
    Sentence rule;         /* the statement's */
    Sentence guess;        /* a question; a row with a rule must have one */
    Sentence python_guess; /* beside a guess, where Python makes another likelier */
} Probe;

/* A grid's size line is absent, `n`, or `rows columns`. */
typedef enum { FIXED_SIZE, SQUARE, RECTANGLE } Shape;

/* The functions may be NULL. */
typedef struct {
    double seconds;
    int32_t memory_mb;
    bool limits_are_assumed;
    bool gives_no_allowance;      /* to Python and Java, and all of the JVM counts */
    bool counts_untouched_memory; /* its judge is HUSTOJ, which measures the address space */

    /* Valid input: a count, unless max_cases is 1, and then grids */
    int32_t max_cases;
    Shape shape;
    int32_t min_side, max_side;
    const char *cells;
    Sentence demand;                         /* what else a grid must have, */
    const char *(*misfit)(const Grid *grid); /* and a cell that offends against it, or NULL */

    const char *answer_characters; /* all that an answer can hold, but for blanks, */
    Sentence answer_form;          /* and that in words */
    bool answer_is_grid;           /* else it is a line for each case */

    const char *names;    /* cells whose names the rules do not care for, in their order; or NULL */
    const char *misprint; /* a sample of the judge's that its statement forbids, or NULL */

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

    const Sentence *reasons; /* the lines of the solver's --explain; ends with an empty row */
} Statement;

extern const Statement STATEMENT;

#endif

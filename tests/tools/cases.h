/* An input file as a list of grids, and what each problem's own statement allows in one. */
#ifndef CASES_H
#define CASES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_CASES = 100 };
typedef enum { LIANLIANKAN, WORD_SQUARE, MONSTER_LIGHT, PROBLEMS } Problem;

typedef struct {
    int32_t rows, columns;
    char *cells; /* row after row, without line ends */
} Grid;

typedef struct {
    Problem problem;
    int32_t count;
    Grid grids[MAX_CASES];
} Cases;

static inline size_t area(const Grid *grid) { return (size_t)grid->rows * (size_t)grid->columns; }

/* Exits if there is no such problem. */
Problem problem_named(const char *name);

/* False unless the file is valid and laid out exactly as the statement says. */
bool read_cases(Cases *cases, Problem problem, const char *path);

bool is_valid(const Cases *cases);
void write_cases(const Cases *cases, const char *path);
Cases copy_cases(const Cases *cases);
void free_cases(Cases *cases);

#endif

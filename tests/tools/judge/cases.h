/* An input file as a list of grids, laid out as the statement says. */
#ifndef CASES_H
#define CASES_H

#include "text.h"

enum { MAX_CASES = 100 };

typedef struct {
    int32_t rows, columns;
    char *cells; /* row after row, without line ends; a 0 follows the last */
} Grid;

typedef struct {
    int32_t count;
    Grid grids[MAX_CASES];
} Cases;

static inline size_t area(const Grid *grid) { return (size_t)grid->rows * (size_t)grid->columns; }

static inline char *cell_at(const Grid *grid, int32_t row, int32_t column) {
    return &grid->cells[row * grid->columns + column];
}

static inline bool is_inside(const Grid *grid, int32_t row, int32_t column) {
    return row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;
}

/* The caller frees its cells. */
Grid filled_grid(int32_t rows, int32_t columns, char cell);

/* False unless the file is valid and laid out exactly. The caller frees the cases either way. */
bool read_cases(Cases *cases, const char *path);

bool is_valid(const Cases *cases);
int32_t longest_side(const Cases *cases);
void write_cases(const Cases *cases, const char *path);
Cases copy_cases(const Cases *cases);
void free_cases(Cases *cases);

#endif

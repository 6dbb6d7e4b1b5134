/* An input as a list of grids. */
#ifndef CASES_H
#define CASES_H

#include "statement.h"

typedef struct {
    int32_t count;
    Grid *grids;
    const char *answer; /* the file that holds it, or NULL */
} Cases;

/* How an input's lines end. AS_SAVED is any other way, which only a user's file has. */
typedef enum { LF, CRLF, UNENDED, NO_END_AFTER_NUMBER, NO_END_AFTER_ROW, NO_ENDS, AS_SAVED } Layout;

static inline size_t area(const Grid *grid) { return (size_t)grid->rows * (size_t)grid->columns; }

static inline char *cell_at(const Grid *grid, int32_t row, int32_t column) {
    return &grid->cells[row * grid->columns + column];
}

/* Returns where and why the statement forbids the file, or "". Any blanks and line ends may part
 * the numbers and rows. The caller frees the cases either way. */
String read_cases(Cases *cases, const char *path);

bool is_valid(const Cases *cases);
int32_t longest_side(const Cases *cases);
void write_cases(const Cases *cases, Layout layout, const char *path);
Text text_of_cases(const Cases *cases, Layout layout); /* which the caller frees */
Cases room_for_cases(int32_t count);                   /* with none in it yet */
Grid copy_grid(const Grid *grid);
Cases copy_cases(const Cases *cases);
void free_cases(Cases *cases);

#endif

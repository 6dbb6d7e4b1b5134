#include "cases.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "statement.h"

Grid filled_grid(int32_t rows, int32_t columns, char cell) {
    Grid grid = {rows, columns, NULL};
    grid.cells = memset(allocate(area(&grid)), cell, area(&grid));
    return grid;
}

static bool size_fits(const Grid *grid) {
    return grid->rows >= STATEMENT.min_side && grid->rows <= STATEMENT.max_side &&
           grid->columns >= STATEMENT.min_side && grid->columns <= STATEMENT.max_side;
}

bool is_valid(const Cases *cases) {
    for (const Grid *grid = cases->grids; grid < cases->grids + cases->count; grid++)
        if (!size_fits(grid) || strspn(grid->cells, STATEMENT.cells) < area(grid) ||
            (STATEMENT.allows && !STATEMENT.allows(grid)))
            return false;
    return cases->count >= 1 && cases->count <= STATEMENT.max_cases;
}

int32_t longest_side(const Cases *cases) {
    int32_t side = 0;
    for (const Grid *grid = cases->grids; grid < cases->grids + cases->count; grid++) {
        side = grid->rows > side ? grid->rows : side;
        side = grid->columns > side ? grid->columns : side;
    }
    return side;
}

/* Returns -1 unless a number of a sensible size comes next, and `end` straight after it. */
static int32_t read_number(FILE *file, char end) {
    int32_t value = 0;
    int c = getc(file);
    for (; isdigit(c) && value < INT16_MAX; c = getc(file))
        value = value * 10 + c - '0';
    return c == end ? value : -1;
}

static bool read_grid(Grid *grid, FILE *file) {
    grid->rows = grid->columns = STATEMENT.max_side;
    if (STATEMENT.shape == RECTANGLE)
        grid->rows = read_number(file, ' ');
    if (STATEMENT.shape != FIXED_SIZE)
        grid->columns = read_number(file, '\n');
    if (STATEMENT.shape == SQUARE)
        grid->rows = grid->columns;
    if (!size_fits(grid))
        return false;
    grid->cells = allocate(area(grid));
    const size_t width = (size_t)grid->columns;
    for (int32_t row = 0; row < grid->rows; row++)
        if (fread(cell_at(grid, row, 0), 1, width, file) != width || getc(file) != '\n')
            return false;
    return true;
}

bool read_cases(Cases *cases, const char *path) {
    FILE *const file = open_file(path, "rb");
    const int32_t announced = STATEMENT.max_cases > 1 ? read_number(file, '\n') : 1;
    bool good = announced <= MAX_CASES;
    *cases = (Cases){0};
    while (good && cases->count < announced)
        good = read_grid(&cases->grids[cases->count++], file);
    good = good && getc(file) == EOF;
    close_file(file, path);
    return good && is_valid(cases);
}

void write_cases(const Cases *cases, const char *path) {
    remove(path);
    FILE *const file = open_file(path, "wb");
    if (STATEMENT.max_cases > 1)
        fprintf(file, "%" PRId32 "\n", cases->count);
    for (const Grid *grid = cases->grids; grid < cases->grids + cases->count; grid++) {
        if (STATEMENT.shape == RECTANGLE)
            fprintf(file, "%" PRId32 " ", grid->rows);
        if (STATEMENT.shape != FIXED_SIZE)
            fprintf(file, "%" PRId32 "\n", grid->columns);
        for (int32_t row = 0; row < grid->rows; row++)
            fprintf(file, "%.*s\n", (int)grid->columns, cell_at(grid, row, 0));
    }
    close_file(file, path);
}

Cases copy_cases(const Cases *cases) {
    Cases copy = *cases;
    for (int32_t i = 0; i < cases->count; i++) {
        const Grid *const grid = &cases->grids[i];
        copy.grids[i].cells = memcpy(allocate(area(grid)), grid->cells, area(grid));
    }
    return copy;
}

void free_cases(Cases *cases) {
    while (cases->count > 0)
        free(cases->grids[--cases->count].cells);
}

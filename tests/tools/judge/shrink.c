/* Each kind of change is tried on large pieces first, and all are tried again until none works. */
#include "shrink.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PLACES = 16 };
static const double SLOW_BY_FAR = 1.5; /* a run near the time limit could pass the next time */

typedef struct {
    Failure *best;
    double deadline;
    bool progressed;
} Search;

static bool in_time(const Search *search) { return seconds_now() < search->deadline; }

/* Takes over the candidate, and makes it the best if it gets the same verdict. */
static bool offer(Search *search, Cases *candidate) {
    Failure *const best = search->best;
    if (!in_time(search) || !is_valid(candidate)) {
        free_cases(candidate);
        return false;
    }
    const Manner manner = {best->layout, .time = best->outcome.verdict == TLE ? SLOW_BY_FAR : 1};
    Failure other = {*candidate, best->layout, attempt_cases(candidate, manner)};
    const bool fails = other.outcome.verdict == best->outcome.verdict;
    if (fails)
        replace_failure(best, other);
    else
        free_failure(&other);
    search->progressed |= fails;
    return fails;
}

static int32_t half(int32_t length) { return length > 1 ? (length + 1) / 2 : 0; }

static void drop_cases(Search *search) {
    const Cases *const best = &search->best->cases;
    for (int32_t length = half(best->count); length > 0; length = half(length))
        for (int32_t first = 0; first + length <= best->count && in_time(search);) {
            Cases candidate = copy_cases(best);
            Grid *const dropped = candidate.grids + first;
            for (int32_t i = 0; i < length; i++)
                free(dropped[i].cells);
            candidate.count -= length;
            memmove(dropped, dropped + length, (size_t)(candidate.count - first) * sizeof(Grid));
            if (!offer(search, &candidate))
                first += length;
        }
}

/* Offers a grid without some rows from `top` on and some columns from `left` on. */
static bool cut(Search *search, int32_t index, int32_t top, int32_t rows, int32_t left,
                int32_t columns) {
    Cases candidate = copy_cases(&search->best->cases);
    Grid *const grid = &candidate.grids[index];
    char *kept = grid->cells;
    for (int32_t row = 0; row < grid->rows; row++)
        for (int32_t column = 0; column < grid->columns; column++)
            if ((row < top || row >= top + rows) && (column < left || column >= left + columns))
                *kept++ = *cell_at(grid, row, column);
    *kept = '\0';
    grid->rows -= rows;
    grid->columns -= columns;
    return offer(search, &candidate);
}

/* How far to move on after a cut that did not work: a long side is only sampled. */
static int32_t stride(int32_t side, int32_t length) {
    return length > side / MAX_PLACES ? length : side / MAX_PLACES;
}

/* Its size only: the cells go when a smaller failure is found. */
static Grid best_size(const Search *search, int32_t index) {
    const Grid *const grid = &search->best->cases.grids[index];
    return (Grid){grid->rows, grid->columns, NULL};
}

static void shrink_rectangle(Search *search, int32_t index) {
    for (int32_t length = half(best_size(search, index).rows); length > 0; length = half(length))
        for (int32_t top = 0; top + length <= best_size(search, index).rows && in_time(search);)
            if (!cut(search, index, top, length, 0, 0))
                top += stride(best_size(search, index).rows, length);
    for (int32_t length = half(best_size(search, index).columns); length > 0; length = half(length))
        for (int32_t left = 0;
             left + length <= best_size(search, index).columns && in_time(search);)
            if (!cut(search, index, 0, 0, left, length))
                left += stride(best_size(search, index).columns, length);
}

/* A square loses as many rows as columns, each from its start, its middle or its end. */
static void shrink_square(Search *search, int32_t index) {
    for (int32_t length = half(best_size(search, index).rows); length > 0; length = half(length))
        for (int32_t place = 0; place < 3 * 3 && in_time(search);) {
            const int32_t room = best_size(search, index).rows - length;
            const int32_t top = place / 3 * room / 2, left = place % 3 * room / 2;
            if (room <= 0 || !cut(search, index, top, length, left, length))
                place++;
        }
}

static void simplify_by_statement(Search *search, int32_t index) {
    for (int32_t choice = 0; STATEMENT.simplify && in_time(search);) {
        Cases candidate = copy_cases(&search->best->cases);
        if (!STATEMENT.simplify(&candidate.grids[index], choice)) {
            free_cases(&candidate);
            return;
        }
        if (!offer(search, &candidate))
            choice++;
    }
}

static bool can_become(char cell, const char *plain) {
    const char *const rank = strchr(STATEMENT.plain_cells, cell);
    return (!rank || rank > plain) && !(STATEMENT.kept_cells && strchr(STATEMENT.kept_cells, cell));
}

/* Makes a run of cells plain, or else as much of each half of it as it can. */
static void make_plain(Search *search, int32_t index, const char *plain, size_t first, size_t end) {
    while (first < end && !can_become(search->best->cases.grids[index].cells[first], plain))
        first++;
    while (first < end && !can_become(search->best->cases.grids[index].cells[end - 1], plain))
        end--;
    if (first == end || !in_time(search))
        return;
    Cases candidate = copy_cases(&search->best->cases);
    for (size_t i = first; i < end; i++)
        if (can_become(candidate.grids[index].cells[i], plain))
            candidate.grids[index].cells[i] = *plain;
    if (!offer(search, &candidate) && end - first > 1) {
        make_plain(search, index, plain, first, (first + end) / 2);
        make_plain(search, index, plain, (first + end) / 2, end);
    }
}

static void shrink_grid(Search *search, int32_t index) {
    if (STATEMENT.shape == SQUARE)
        shrink_square(search, index);
    if (STATEMENT.shape == RECTANGLE)
        shrink_rectangle(search, index);
    simplify_by_statement(search, index);
    for (const char *plain = STATEMENT.plain_cells; *plain; plain++)
        make_plain(search, index, plain, 0, area(&search->best->cases.grids[index]));
}

bool shrink(Failure *failure, double seconds) {
    if (failure->layout == AS_SAVED) /* no smaller input can be written that way */
        return true;
    Search search = {.best = failure, .deadline = seconds_now() + seconds, .progressed = true};
    while (search.progressed && in_time(&search)) {
        search.progressed = false;
        drop_cases(&search);
        for (int32_t index = 0; index < failure->cases.count; index++)
            shrink_grid(&search, index);
    }
    return in_time(&search);
}

/* Each kind of change is tried on large pieces first, and all are tried again until none works. */
#include "shrink.h"

#include <stdlib.h>
#include <string.h>

#include "statement.h"

enum { MAX_PLACES = 16 };

static Cases best;
static Verdict wanted;
static double deadline;
static bool progressed;

static bool in_time(void) { return seconds_now() < deadline; }

/* Makes the candidate the best if it still fails, and frees whichever loses. A run near the time
 * limit could pass the next time, so a slow one must be slow by far. */
static bool offer(Cases *candidate) {
    const bool fails =
        in_time() && is_valid(candidate) &&
        verdict_of(attempt_cases(candidate, wanted == TLE ? WITH_DOUBLE_TIME : PLAINLY)) == wanted;
    free_cases(fails ? &best : candidate);
    if (fails)
        best = *candidate;
    progressed |= fails;
    return fails;
}

static int32_t half(int32_t length) { return length > 1 ? (length + 1) / 2 : 0; }

static void drop_cases(void) {
    for (int32_t length = half(best.count); length > 0; length = half(length))
        for (int32_t first = 0; first + length <= best.count && in_time();) {
            Cases candidate = copy_cases(&best);
            Grid *const dropped = candidate.grids + first;
            for (int32_t i = 0; i < length; i++)
                free(dropped[i].cells);
            candidate.count -= length;
            memmove(dropped, dropped + length, (size_t)(candidate.count - first) * sizeof(Grid));
            if (!offer(&candidate))
                first += length;
        }
}

/* Offers a grid without some rows from `top` on and some columns from `left` on. */
static bool cut(int32_t index, int32_t top, int32_t rows, int32_t left, int32_t columns) {
    Cases candidate = copy_cases(&best);
    Grid *const grid = &candidate.grids[index];
    char *kept = grid->cells;
    for (int32_t row = 0; row < grid->rows; row++)
        for (int32_t column = 0; column < grid->columns; column++)
            if ((row < top || row >= top + rows) && (column < left || column >= left + columns))
                *kept++ = *cell_at(grid, row, column);
    *kept = '\0';
    grid->rows -= rows;
    grid->columns -= columns;
    return offer(&candidate);
}

/* How far to move on after a cut that did not work: a long side is only sampled. */
static int32_t stride(int32_t side, int32_t length) {
    return length > side / MAX_PLACES ? length : side / MAX_PLACES;
}

static void shrink_rectangle(int32_t index) {
    const Grid *const grid = &best.grids[index];
    for (int32_t length = half(grid->rows); length > 0; length = half(length))
        for (int32_t top = 0; top + length <= grid->rows && in_time();)
            top += cut(index, top, length, 0, 0) ? 0 : stride(grid->rows, length);
    for (int32_t length = half(grid->columns); length > 0; length = half(length))
        for (int32_t left = 0; left + length <= grid->columns && in_time();)
            left += cut(index, 0, 0, left, length) ? 0 : stride(grid->columns, length);
}

/* A square loses as many rows as columns, each from its start, its middle or its end. */
static void shrink_square(int32_t index) {
    const Grid *const grid = &best.grids[index];
    for (int32_t length = half(grid->rows); length > 0; length = half(length))
        for (int32_t place = 0; place < 3 * 3 && length < grid->rows && in_time();) {
            const int32_t room = grid->rows - length;
            place += !cut(index, place / 3 * room / 2, length, place % 3 * room / 2, length);
        }
}

static void simplify_by_statement(int32_t index) {
    for (int32_t choice = 0; STATEMENT.simplify && in_time();) {
        Cases candidate = copy_cases(&best);
        if (!STATEMENT.simplify(&candidate.grids[index], choice)) {
            free_cases(&candidate);
            return;
        }
        choice += !offer(&candidate);
    }
}

static bool can_become(char cell, const char *plain) {
    const char *const rank = strchr(STATEMENT.plain_cells, cell);
    return (!rank || rank > plain) && !(STATEMENT.kept_cells && strchr(STATEMENT.kept_cells, cell));
}

/* Makes a run of cells plain, or else as much of each half of it as it can. */
static void make_plain(int32_t index, const char *plain, size_t first, size_t end) {
    while (first < end && !can_become(best.grids[index].cells[first], plain))
        first++;
    while (first < end && !can_become(best.grids[index].cells[end - 1], plain))
        end--;
    if (first == end || !in_time())
        return;
    Cases candidate = copy_cases(&best);
    for (size_t i = first; i < end; i++)
        if (can_become(candidate.grids[index].cells[i], plain))
            candidate.grids[index].cells[i] = *plain;
    if (!offer(&candidate) && end - first > 1) {
        make_plain(index, plain, first, (first + end) / 2);
        make_plain(index, plain, (first + end) / 2, end);
    }
}

static void shrink_grid(int32_t index) {
    if (STATEMENT.shape == SQUARE)
        shrink_square(index);
    if (STATEMENT.shape == RECTANGLE)
        shrink_rectangle(index);
    simplify_by_statement(index);
    for (const char *plain = STATEMENT.plain_cells; *plain; plain++)
        make_plain(index, plain, 0, area(&best.grids[index]));
}

void free_failure(Failure *failure) {
    free_cases(&failure->cases);
    free_outcome(&failure->outcome);
}

/* Takes over the cases. They replace the failure's only if they get its verdict now. */
static bool replace(Failure *failure, const Cases *cases) {
    Failure other = {*cases, attempt_cases(cases, PLAINLY)};
    const bool same = other.outcome.verdict == failure->outcome.verdict;
    free_failure(same ? failure : &other);
    if (same)
        *failure = other;
    return same;
}

bool fill_bare_grids(Failure *failure) {
    Cases filled = copy_cases(&failure->cases);
    bool changed = false;
    for (int32_t i = 0; STATEMENT.fill && i < filled.count; i++)
        changed |= STATEMENT.fill(&filled.grids[i]);
    if (changed)
        return replace(failure, &filled);
    free_cases(&filled);
    return true;
}

bool shrink(Failure *failure, double seconds) {
    bool changed = false;
    best = copy_cases(&failure->cases);
    wanted = failure->outcome.verdict;
    deadline = seconds_now() + seconds;
    for (progressed = true; progressed && in_time(); changed |= progressed) {
        progressed = false;
        drop_cases();
        for (int32_t index = 0; index < best.count; index++)
            shrink_grid(index);
    }
    const bool finished = in_time();
    if (changed)
        replace(failure, &best);
    else
        free_cases(&best);
    return finished;
}

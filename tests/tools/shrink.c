/* Makes a failing input smaller, in place, while it stays valid and gets the same verdict. Each
 * kind of change is tried on large pieces first, and all are tried again until none works.
 * Usage: shrink PROBLEM INPUT */
#include <string.h>

#include "cases.h"
#include "support.h"
#include "verdict.h"

enum { BUDGET_SECONDS = 20, MAX_PLACES = 16 };

/* What cells are turned into, plainest first. */
static const char *const PLAIN_CELLS[PROBLEMS] = {".", "x", "#0"};

static Cases best;
static Verdict failure;
static double deadline;
static bool progressed;

static bool in_time(void) { return seconds_now() < deadline; }

static Verdict verdict_on(const Cases *cases) {
    write_cases(cases, work_file("candidate.in").text);
    if (!shell("exec \"$REFERENCE\" <\"$WORK/candidate.in\" >\"$WORK/candidate.out\""))
        exit(EXIT_TROUBLE);
    return attempt(work_file("candidate.in").text, work_file("candidate.out").text).verdict;
}

/* Makes the candidate the best if it still fails, and frees whichever loses. */
static bool offer(Cases *candidate) {
    const bool fails = in_time() && is_valid(candidate) && verdict_on(candidate) == failure;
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
                *kept++ = grid->cells[row * grid->columns + column];
    grid->rows -= rows;
    grid->columns -= columns;
    return offer(&candidate);
}

/* How far to move on after a cut that did not work: a long side is only sampled. */
static int32_t stride(int32_t side, int32_t length) {
    return length > side / MAX_PLACES ? length : side / MAX_PLACES;
}

static void drop_rows_and_columns(int32_t index) {
    const Grid *const grid = &best.grids[index];
    for (int32_t length = half(grid->rows); length > 0; length = half(length))
        for (int32_t top = 0; top + length <= grid->rows && in_time();)
            top += cut(index, top, length, 0, 0) ? 0 : stride(grid->rows, length);
    for (int32_t length = half(grid->columns); length > 0; length = half(length))
        for (int32_t left = 0; left + length <= grid->columns && in_time();)
            left += cut(index, 0, 0, left, length) ? 0 : stride(grid->columns, length);
}

/* A square loses as many rows as columns, each from its start, its middle or its end. */
static void shrink_square(void) {
    const Grid *const grid = &best.grids[0];
    for (int32_t length = half(grid->rows); length > 0; length = half(length))
        for (int32_t place = 0; place < 3 * 3 && length < grid->rows && in_time();) {
            const int32_t room = grid->rows - length;
            place += !cut(0, place / 3 * room / 2, length, place % 3 * room / 2, length);
        }
}

/* Turns a pair into other cells. The later letters move up, so that they stay the first n. */
static bool replace_pair(int32_t index, char letter, char replacement) {
    Cases candidate = copy_cases(&best);
    for (char *cell = candidate.grids[index].cells; *cell; cell++)
        if (*cell >= letter)
            *cell = (char)(*cell == letter ? replacement : *cell - 1);
    return offer(&candidate);
}

static void drop_pairs(int32_t index) {
    for (char letter = 'A'; strchr(best.grids[index].cells, letter);)
        if (!replace_pair(index, letter, '.') && !replace_pair(index, letter, '#'))
            letter++;
}

static bool can_become(char cell, const char *plain) {
    const char *const rank = strchr(PLAIN_CELLS[best.problem], cell);
    return best.problem == LIANLIANKAN ? cell == '#' : !rank || rank > plain;
}

/* Makes a run of cells plain, or else as much of each half of it as it can. */
static void simplify(int32_t index, const char *plain, size_t first, size_t end) {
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
        simplify(index, plain, first, (first + end) / 2);
        simplify(index, plain, (first + end) / 2, end);
    }
}

static void shrink_grid(int32_t index) {
    if (best.problem == LIANLIANKAN)
        drop_pairs(index);
    else if (best.problem == WORD_SQUARE)
        shrink_square();
    else
        drop_rows_and_columns(index);
    for (const char *plain = PLAIN_CELLS[best.problem]; *plain; plain++)
        simplify(index, plain, 0, area(&best.grids[index]));
}

int main(int argc, char **argv) {
    if (argc != 3 || !read_cases(&best, problem_named(argv[1]), argv[2])) {
        fputs("shrink: expected a problem, and an input that is valid for it\n", stderr);
        return EXIT_TROUBLE;
    }
    deadline = seconds_now() + BUDGET_SECONDS;
    failure = verdict_on(&best);
    for (progressed = failure != AC; progressed && in_time();) {
        progressed = false;
        drop_cases();
        for (int32_t index = 0; index < best.count; index++)
            shrink_grid(index);
    }
    if (!in_time())
        printf("Stopped shrinking after %d seconds; a smaller case may exist.\n", BUDGET_SECONDS);
    write_cases(&best, argv[2]);
    free_cases(&best);
    return 0;
}

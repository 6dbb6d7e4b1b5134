#include "controls.h"

#include <stdlib.h>
#include <string.h>

#include "../compare.h"
#include "sentences.h"

typedef enum { STAY, TO_START, TO_MIDDLE, TO_END, FLIP, PAD } Move; /* along one side */

typedef struct {
    const Sentence *words, *question;
    Move down, across;
    bool transposes, renames;
} Control;

static const Control CONTROLS[] = {
    {&IN_THE_MIDDLE, &PLACE_DIFFERS, .down = TO_MIDDLE, .across = TO_MIDDLE},
    {&IN_FIRST_ROW, &PLACE_DIFFERS, .down = TO_START},
    {&IN_LAST_ROW, &PLACE_DIFFERS, .down = TO_END},
    {&IN_FIRST_COLUMN, &PLACE_DIFFERS, .across = TO_START},
    {&IN_LAST_COLUMN, &PLACE_DIFFERS, .across = TO_END},
    {&IS_MIRRORED, &FACING_DIFFERS, .across = FLIP},
    {&IS_UPSIDE_DOWN, &FACING_DIFFERS, .down = FLIP},
    {&IS_TRANSPOSED, &AXES_DIFFER, .transposes = true},
    {&IS_RENAMED, &NAMES_DIFFER, .renames = true},
    {&IN_TOP_LEFT, &PLACE_DIFFERS, .down = TO_START, .across = TO_START},
    {&IN_TOP_RIGHT, &PLACE_DIFFERS, .down = TO_START, .across = TO_END},
    {&IN_BOTTOM_LEFT, &PLACE_DIFFERS, .down = TO_END, .across = TO_START},
    {&IN_BOTTOM_RIGHT, &PLACE_DIFFERS, .down = TO_END, .across = TO_END},
    {&WITH_A_BORDER, &PLACE_DIFFERS, .down = PAD, .across = PAD},
    {.words = NULL}};

/* The rows, or the columns, that the picture covers, and how many the grid has. */
typedef struct {
    int32_t first, last, size;
} Span;

static void cover(Span *span, int32_t at) {
    span->first = at < span->first ? at : span->first;
    span->last = at > span->last ? at : span->last;
}

/* With less than two cells of room, every place along a side is at an edge: it has no middle. */
static int32_t moved(Move move, Span span, int32_t at) {
    const int32_t room = span.size - 1 - (span.last - span.first), inside = at - span.first;
    const int32_t places[] = {[STAY] = at,
                              [TO_START] = inside,
                              [TO_MIDDLE] = room < 2 ? at : room / 2 + inside,
                              [TO_END] = room + inside,
                              [FLIP] = span.size - 1 - at,
                              [PAD] = at + 1};
    return places[move];
}

/* Those of the statement's names that the grid uses change places, the first with the last. */
static void rename_cells(Grid *grid) {
    const char *const names = STATEMENT.names ? STATEMENT.names : "";
    const size_t used = strspn(names, grid->cells);
    for (char *cell = grid->cells; *cell; cell++) {
        const char *const name = memchr(names, *cell, used);
        if (name)
            *cell = names[used - 1 - (size_t)(name - names)];
    }
}

static Grid changed(const Grid *grid, const Control *control, char background) {
    Span rows = {grid->rows, 0, grid->rows}, columns = {grid->columns, 0, grid->columns};
    for (int32_t i = 0; grid->cells[i]; i++)
        if (grid->cells[i] != background) {
            cover(&rows, i / grid->columns);
            cover(&columns, i % grid->columns);
        }
    const int32_t border = control->down == PAD ? 2 : 0;
    Grid result = control->transposes ? (Grid){grid->columns, grid->rows, NULL}
                                      : (Grid){grid->rows + border, grid->columns + border, NULL};
    result.cells = memset(allocate(area(&result)), background, area(&result));
    for (int32_t i = 0; grid->cells[i]; i++) {
        const int32_t row = moved(control->down, rows, i / grid->columns);
        const int32_t column = moved(control->across, columns, i % grid->columns);
        if (grid->cells[i] != background)
            *(control->transposes ? cell_at(&result, column, row) : cell_at(&result, row, column)) =
                grid->cells[i];
    }
    if (control->renames)
        rename_cells(&result);
    return result;
}

/* Moving a picture can change its answer, and a pass then says nothing. One pass may be chance. */
static bool passes(const Cases *cases, const Control *control, const Outcome *failed) {
    const Outcome outcome = attempt_cases(cases, PLAINLY);
    const bool is_same_task = STATEMENT.answer_is_grid || control->renames ||
                              outputs_agree(outcome.expected, failed->expected);
    free_outcome(&outcome);
    return is_same_task && outcome.verdict == AC && verdict_in(cases, PLAINLY) == AC;
}

Contrast passing_control(const Failure *failure, char background) {
    const Grid *const grid = failure->cases.grids;
    if (failure->cases.count > 1 || failure->outcome.verdict >= TLE)
        return (Contrast){NOTHING, NOTHING};
    for (const Control *control = CONTROLS; control->words; control++) {
        Grid other = changed(grid, control, background);
        const Cases cases = {.count = 1, .grids = &other};
        const bool is_new = other.rows != grid->rows || strcmp(other.cells, grid->cells) != 0;
        const bool is_right =
            is_new && is_valid(&cases) && passes(&cases, control, &failure->outcome);
        free(other.cells);
        if (is_right)
            return (Contrast){
                SAY(ALSO_TRIED, SAY(*control->words, format("%c", background).text).text),
                SAY(*control->question, "")};
    }
    return (Contrast){NOTHING, NOTHING};
}

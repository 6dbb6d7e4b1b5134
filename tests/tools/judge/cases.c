#include "cases.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "messages.h"
#include "settings.h"

enum { MAX_DIGITS = 9 };

bool is_valid(const Cases *cases) {
    for (const Grid *grid = cases->grids; grid < cases->grids + cases->count; grid++)
        if (grid->rows < STATEMENT.min_side || grid->columns < STATEMENT.min_side ||
            (STATEMENT.misfit && STATEMENT.misfit(grid)))
            return false;
    return cases->count > 0 && longest_side(cases) <= STATEMENT.max_side;
}

int32_t longest_side(const Cases *cases) {
    int32_t side = 0;
    for (const Grid *grid = cases->grids; grid < cases->grids + cases->count; grid++) {
        side = grid->rows > side ? grid->rows : side;
        side = grid->columns > side ? grid->columns : side;
    }
    return side;
}

typedef struct {
    Text all, word;
    String fault; /* the first */
} Reader;

static Text next_word(Reader *reader) {
    const char *const start = reader->word.end + strspn(reader->word.end, " \t\r\n");
    const char *end = start;
    while (end < reader->all.end && !(*end && strchr(" \t\r\n", *end)))
        end++;
    return reader->word = (Text){start, end};
}

static void refuse(Reader *reader, String expected, Text found) {
    size_t line = 1;
    if (*reader->fault.text)
        return;
    for (const char *c = reader->all.start; c < found.start; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    const String quoted = format("`%s`", printable(found, QUOTED).text);
    const String shown = length_of(found) > 0 ? quoted : SAY(END_OF_INPUT, "");
    reader->fault = SAY(MISREAD, number((int64_t)line).text, expected.text, shown.text);
}

/* Returns 0 after a fault. */
static int32_t read_number(Reader *reader, Sentence name, int32_t least, int32_t most) {
    const Text word = next_word(reader);
    const size_t digits = strspn(word.start, "0123456789");
    const int32_t value = digits == length_of(word) && digits <= MAX_DIGITS ? atoi(word.start) : 0;
    if (value < least || value > most)
        refuse(reader, SAY(name, number(least).text, number(most).text), word);
    return *reader->fault.text ? 0 : value;
}

static Grid read_grid(Reader *reader) {
    Grid grid = {STATEMENT.max_side, STATEMENT.max_side, NULL};
    if (STATEMENT.shape != FIXED_SIZE)
        grid.rows = grid.columns = read_number(reader, A_SIZE, STATEMENT.min_side, grid.rows);
    if (STATEMENT.shape == RECTANGLE)
        grid.columns = read_number(reader, A_SIZE, STATEMENT.min_side, STATEMENT.max_side);
    grid.cells = allocate(area(&grid));
    Reader again = *reader;
    for (int32_t row = 0; row < grid.rows && !*reader->fault.text; row++) {
        const Text word = next_word(reader);
        const size_t good = strspn(word.start, STATEMENT.cells);
        if (good < length_of(word))
            refuse(reader, SAY(A_CELL, STATEMENT.cells, number((int64_t)good + 1).text),
                   (Text){word.start + good, word.end});
        else if (good != (size_t)grid.columns)
            refuse(reader, SAY(A_ROW, number(grid.columns).text), word);
        else
            memcpy(cell_at(&grid, row, 0), word.start, good);
    }
    const char *const misfit = STATEMENT.misfit ? STATEMENT.misfit(&grid) : NULL;
    for (int32_t row = 0; misfit && cell_at(&grid, row, 0) <= misfit; row++)
        next_word(&again);
    if (misfit) {
        const char *const cell = again.word.start + (misfit - grid.cells) % grid.columns;
        refuse(reader, SAY(STATEMENT.demand, ""), (Text){cell, cell + 1});
    }
    return grid;
}

String read_cases(Cases *cases, const char *path) {
    const Text text = read_text(path);
    Reader reader = {text, {text.start, text.start}, NOTHING};
    const int32_t most = STATEMENT.max_cases;
    const int32_t count = most > 1 ? read_number(&reader, A_COUNT, 1, most) : 1;
    *cases = room_for_cases(count);
    while (cases->count < count && !*reader.fault.text)
        cases->grids[cases->count++] = read_grid(&reader);
    if (length_of(next_word(&reader)) > 0)
        refuse(&reader, SAY(NOTHING_MORE, ""), reader.word);
    free_text(text);
    return reader.fault;
}

void write_cases(const Cases *cases, Layout layout, const char *path) {
    const char *const end = layout == CRLF ? "\r\n" : "\n";
    const char *const after_number = layout == NO_END_AFTER_NUMBER || layout == NO_ENDS ? "" : end;
    const char *const after_row = layout == NO_END_AFTER_ROW || layout == NO_ENDS ? "" : end;
    remove(path);
    FILE *const file = open_file(path, "wb");
    if (STATEMENT.max_cases > 1)
        fprintf(file, "%" PRId32 "%s", cases->count,
                STATEMENT.shape == FIXED_SIZE ? after_number : end);
    for (const Grid *grid = cases->grids; grid < cases->grids + cases->count; grid++) {
        const bool is_unended = layout == UNENDED && grid + 1 == cases->grids + cases->count;
        if (STATEMENT.shape == RECTANGLE)
            fprintf(file, "%" PRId32 " ", grid->rows);
        if (STATEMENT.shape != FIXED_SIZE)
            fprintf(file, "%" PRId32 "%s", grid->columns, after_number);
        for (int32_t row = 0; row < grid->rows; row++)
            fprintf(file, "%.*s%s", (int)grid->columns, cell_at(grid, row, 0),
                    is_unended && row + 1 == grid->rows ? "" : after_row);
    }
    close_file(file, path);
}

Text text_of_cases(const Cases *cases, Layout layout) {
    const String path = work_file("cases");
    write_cases(cases, layout, path.text);
    return read_text(path.text);
}

Cases room_for_cases(int32_t count) {
    return (Cases){.grids = allocate((size_t)count * sizeof(Grid))};
}

Grid copy_grid(const Grid *grid) {
    return (Grid){grid->rows, grid->columns, memcpy(allocate(area(grid)), grid->cells, area(grid))};
}

Cases copy_cases(const Cases *cases) {
    Cases copy = room_for_cases(cases->count);
    for (; copy.count < cases->count; copy.count++)
        copy.grids[copy.count] = copy_grid(&cases->grids[copy.count]);
    return copy;
}

void free_cases(Cases *cases) {
    while (cases->count > 0)
        free(cases->grids[--cases->count].cells);
    free(cases->grids);
    cases->grids = NULL;
}

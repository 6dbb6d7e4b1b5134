#include "cases.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "support.h"

typedef struct {
    const char *name;
    int32_t max_cases, min_side, max_side;
    const char *cells;
} Statement;

static const Statement STATEMENTS[PROBLEMS] = {
    {"lianliankan", 10, 10, 10, ".#ABCDEFGHIJ"},
    {"word_square", 1, 7, 100, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    {"monster_light", MAX_CASES, 1, 1000, "0#YHFR"}};

Problem problem_named(const char *name) {
    for (int32_t problem = 0; problem < PROBLEMS; problem++)
        if (strcmp(name, STATEMENTS[problem].name) == 0)
            return (Problem)problem;
    fprintf(stderr, "unknown problem '%s'\n", name);
    exit(EXIT_TROUBLE);
}

static bool size_fits(const Statement *statement, const Grid *grid) {
    return grid->rows >= statement->min_side && grid->rows <= statement->max_side &&
           grid->columns >= statement->min_side && grid->columns <= statement->max_side;
}

static bool has_first_letters_in_pairs(const Grid *board) {
    int32_t count[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < area(board); i++)
        count[(uint8_t)board->cells[i]]++;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (count[letter] && (count[letter] != 2 || (letter > 'A' && !count[letter - 1])))
            return false;
    return true;
}

bool is_valid(const Cases *cases) {
    const Statement *const statement = &STATEMENTS[cases->problem];
    for (int32_t i = 0; i < cases->count; i++) {
        const Grid *const grid = &cases->grids[i];
        if (!size_fits(statement, grid) || strspn(grid->cells, statement->cells) < area(grid) ||
            (cases->problem == LIANLIANKAN && !has_first_letters_in_pairs(grid)))
            return false;
    }
    return cases->count >= 1 && cases->count <= statement->max_cases;
}

/* Returns -1 unless a number of a sensible size comes next, and `end` straight after it. */
static int32_t read_number(FILE *file, char end) {
    int32_t value = 0;
    int c = getc(file);
    for (; isdigit(c) && value < INT16_MAX; c = getc(file))
        value = value * 10 + c - '0';
    return c == end ? value : -1;
}

static bool read_grid(Grid *grid, Problem problem, FILE *file) {
    grid->rows = grid->columns = STATEMENTS[problem].max_side;
    if (problem == MONSTER_LIGHT)
        grid->rows = read_number(file, ' ');
    if (problem != LIANLIANKAN)
        grid->columns = read_number(file, '\n');
    if (problem == WORD_SQUARE)
        grid->rows = grid->columns;
    if (!size_fits(&STATEMENTS[problem], grid))
        return false;
    grid->cells = allocate(area(grid));
    const size_t width = (size_t)grid->columns;
    for (size_t at = 0; at < area(grid); at += width)
        if (fread(grid->cells + at, 1, width, file) != width || getc(file) != '\n')
            return false;
    return true;
}

bool read_cases(Cases *cases, Problem problem, const char *path) {
    FILE *const file = open_file(path, "rb");
    const int32_t announced = problem == WORD_SQUARE ? 1 : read_number(file, '\n');
    bool good = announced <= MAX_CASES;
    *cases = (Cases){.problem = problem};
    while (good && cases->count < announced)
        good = read_grid(&cases->grids[cases->count++], problem, file);
    good = good && getc(file) == EOF;
    fclose(file);
    return good && is_valid(cases);
}

void write_cases(const Cases *cases, const char *path) {
    FILE *const file = open_file(path, "wb");
    fprintf(file, "%" PRId32 "\n",
            cases->problem == WORD_SQUARE ? cases->grids[0].rows : cases->count);
    for (int32_t i = 0; i < cases->count; i++) {
        const Grid *const grid = &cases->grids[i];
        if (cases->problem == MONSTER_LIGHT)
            fprintf(file, "%" PRId32 " %" PRId32 "\n", grid->rows, grid->columns);
        for (size_t at = 0; at < area(grid); at += (size_t)grid->columns)
            fprintf(file, "%.*s\n", (int)grid->columns, grid->cells + at);
    }
    if (fclose(file) != 0)
        give_up(path);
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

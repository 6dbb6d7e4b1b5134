/* Writes a word_square grid. Without a size it keeps to the statement. For `placement` the seed
 * numbers the ways to put one word in the grid, from 0; past the last the exit status is 1. */
#include "generator.h"

enum { WORD_LENGTH = 7, DIRECTIONS = 8, MAX_SIZE = 100 };
static const char WORD[] = "yizhong";
static const char ALPHABET[] = "abcdefghijklmnopqrstuvwxyz";
static const int32_t ROW_STEP[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int32_t COLUMN_STEP[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};

typedef enum { RANDOM, LETTERS, PACKED, PLANTED, MIXED, PLACEMENT, ONLY_Y } Kind;
static const char *const KINDS[] = {"random", "letters",   "packed", "planted",
                                    "mixed",  "placement", "only_y", NULL};

typedef enum { NO_FLAW, MISSPELT, BENT, WRAPPED, WRAPPED_TO_NEXT_ROW, FLAWS } Flaw;

static int32_t size;
static char *grid; /* 0 where no letter has been chosen yet */

/* Writes the word unless it would leave the grid or change a letter. */
static bool plant(int32_t row, int32_t column, int32_t direction, Flaw flaw) {
    const int32_t flawed_letter = flaw == NO_FLAW ? 0 : below(WORD_LENGTH);
    int32_t places[WORD_LENGTH];
    for (int32_t i = 0; i < WORD_LENGTH; i++) {
        if (flaw == WRAPPED_TO_NEXT_ROW)
            row += (column >= size) - (column < 0);
        if (flaw == WRAPPED || flaw == WRAPPED_TO_NEXT_ROW) {
            row = (row + size) % size;
            column = (column + size) % size;
        }
        if (row < 0 || row >= size || column < 0 || column >= size)
            return false;
        places[i] = row * size + column;
        if (grid[places[i]] && grid[places[i]] != WORD[i])
            return false;
        if (flaw == BENT && i == flawed_letter)
            direction = below(DIRECTIONS);
        row += ROW_STEP[direction];
        column += COLUMN_STEP[direction];
    }
    for (int32_t i = 0; i < WORD_LENGTH; i++)
        grid[places[i]] = WORD[i];
    if (flaw == MISSPELT)
        grid[places[flawed_letter]] = one_of(ALPHABET);
    return true;
}

/* Plants words, whole and flawed, through one cell: they cross there or share their `y`. */
static void plant_through(int32_t row, int32_t column) {
    const int32_t letter = below(WORD_LENGTH);
    for (int32_t words = between(1, DIRECTIONS); words > 0; words--) {
        const int32_t direction = below(DIRECTIONS);
        const Flaw flaw = chance(40) ? NO_FLAW : (Flaw)below(FLAWS);
        plant(row - letter * ROW_STEP[direction], column - letter * COLUMN_STEP[direction],
              direction, flaw);
    }
}

static void fill_with(const char *letters) {
    for (int32_t cell = 0; cell < size * size; cell++)
        if (!grid[cell])
            grid[cell] = one_of(letters);
}

static void make_grid(Kind kind) {
    if (kind == PACKED)
        for (int32_t cell = 0; cell < size * size; cell++)
            for (int32_t tries = 0; tries < 2; tries++)
                plant(cell / size, cell % size, below(DIRECTIONS), NO_FLAW);
    if (kind == PLANTED)
        for (int32_t knots = between(2, 4 + size * size / 20); knots > 0; knots--) {
            const int32_t cell = below(size * size);
            plant_through(cell / size, cell % size);
        }
    fill_with(kind == RANDOM || (kind == PLANTED && chance(50)) ? ALPHABET : WORD);
}

static bool place_one_word(int32_t number) {
    for (int32_t cell = 0; cell < size * size; cell++)
        for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
            memset(grid, 0, (size_t)size * (size_t)size);
            if (plant(cell / size, cell % size, direction, NO_FLAW) && number-- == 0) {
                fill_with("x");
                return true;
            }
        }
    return false;
}

static int32_t choose_size(void) {
    if (chance(50))
        return between(WORD_LENGTH, 2 * WORD_LENGTH);
    return chance(70) ? awkward_size(MAX_SIZE) : MAX_SIZE;
}

int main(int argc, char **argv) {
    const Request request = read_request(argc, argv, KINDS, "[N]");
    size = request.size[0] ? request.size[0] : choose_size();
    grid = allocate_cells(size, size);
    if (request.kind == MIXED)
        make_grid(chance(75) ? PLANTED : (Kind)below(PLANTED));
    else if (request.kind == ONLY_Y)
        fill_with("y");
    else if (request.kind != PLACEMENT)
        make_grid((Kind)request.kind);
    else if (!place_one_word(request.seed))
        return 1;
    printf("%d\n", size);
    write_rows(grid, size, size);
    free(grid);
    return 0;
}

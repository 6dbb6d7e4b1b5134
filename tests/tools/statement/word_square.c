/* Luogu publishes this problem's limits, and gives no language more. */
#include <stdlib.h>
#include <string.h>

#include "../judge/sentences.h"
#include "../judge/statement.h"

enum { LENGTH = 7, DIRECTIONS = 8, PROBE_SIDE = 2 * LENGTH + 1 };
static const char WORD[] = "yizhong", HIDDEN = '*';
static const int32_t ROW_STEP[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int32_t COLUMN_STEP[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};

/* clang-format off */
static const Sentence DIRECTION_NAMES[DIRECTIONS] = {
    {"right", "向右"}, {"down-right", "向右下"}, {"down", "向下"}, {"down-left", "向左下"},
    {"left", "向左"}, {"up-left", "向左上"}, {"up", "向上"}, {"up-right", "向右上"}};
static const Sentence AND = {
    "$1 and $2",
    "$1、$2"};
static const Sentence MISSES_DIRECTIONS = {
    "it misses words that run $1, even one alone in a grid.",
    "漏掉了$1的单词，方阵里只有一个单词时也是如此。"};
static const Sentence MISSES_WORD = {
    "it misses the word that starts at row $1, column $2 and runs $3.",
    "漏掉了从第 $1 行第 $2 列开始、$3的单词。"};
static const Sentence HIDES_LETTER = {
    "it hides the `$1` at row $2, column $3, of the word that starts at row $4, column $5 and runs $6.",
    "第 $2 行第 $3 列的 `$1` 没有保留，它属于从第 $4 行第 $5 列开始、$6的单词。"};
static const Sentence FINDS_IT_ALONE = {
    "$1 It finds that word when the other letters are gone.",
    "$1去掉其他字母后，程序就能找到这个单词。"};
static const Sentence KEEPS_LETTERS = {
    "it keeps letters that lie on no straight word ($1 in all), first the `$2` at row $3, column $4.",
    "保留了不在任何笔直单词上的字母（共 $1 个），第一个是第 $3 行第 $4 列的 `$2`。"};
/* clang-format on */

typedef struct {
    int32_t row, column, direction;
} Word;

static int32_t row_of(Word word, int32_t letter) {
    return word.row + letter * ROW_STEP[word.direction];
}

static int32_t column_of(Word word, int32_t letter) {
    return word.column + letter * COLUMN_STEP[word.direction];
}

static int32_t letters_in_place(const Grid *grid, Word word) {
    int32_t count = 0;
    for (int32_t i = 0; i < LENGTH; i++)
        count += is_inside(grid, row_of(word, i), column_of(word, i)) &&
                 *cell_at(grid, row_of(word, i), column_of(word, i)) == WORD[i];
    return count;
}

/* Fills a grid from an output. False unless that has the grid's size. */
static bool read_answer(Grid *answer, Text output) {
    for (int32_t row = 0; row < answer->rows; row++) {
        const Text line = take_line(&output);
        if (length_of(line) != (size_t)answer->columns)
            return false;
        memcpy(cell_at(answer, row, 0), line.start, length_of(line));
    }
    return length_of(trimmed(output)) == 0;
}

/* Tries one word alone in a grid. AC if it is found, WA if the answer is all stars, else RE. */
static Verdict try_word(Word word, int32_t side) {
    Grid grid = filled_grid(side, side, 'x');
    for (int32_t i = 0; i < LENGTH; i++)
        *cell_at(&grid, row_of(word, i), column_of(word, i)) = WORD[i];
    const Outcome outcome = attempt_grid(grid);
    const bool sees_nothing =
        read_answer(&grid, outcome.found) && strspn(grid.cells, "*") == area(&grid);
    free(grid.cells);
    const Verdict verdict = verdict_of(outcome);
    return verdict == AC ? AC : verdict == WA && sees_nothing ? WA : RE;
}

/* Each direction is tried from the middle of a large grid, and across the middle of a small one.
 * Some must work, and the rest must find nothing: any other result is not about directions. */
static String missed_directions(void) {
    String names = NOTHING;
    int32_t missed = 0;
    for (int32_t way = 0; way < DIRECTIONS; way++) {
        const Verdict verdict = try_word((Word){LENGTH, LENGTH, way}, PROBE_SIDE);
        if (verdict == AC)
            continue;
        const Word across = {4 - 3 * ROW_STEP[way], 4 - 3 * COLUMN_STEP[way], way};
        if (verdict != WA || try_word(across, LENGTH + 2) != WA)
            return NOTHING;
        const String name = SAY(DIRECTION_NAMES[way], "");
        names = missed++ > 0 ? SAY(AND, names.text, name.text) : name;
    }
    return missed > 0 && missed < DIRECTIONS ? SAY(MISSES_DIRECTIONS, names.text) : NOTHING;
}

static String describe_loss(const Grid *answer, Word word) {
    const String row = number(word.row + 1), column = number(word.column + 1);
    const String way = SAY(DIRECTION_NAMES[word.direction], "");
    for (int32_t i = 0; i < LENGTH; i++) {
        if (*cell_at(answer, row_of(word, i), column_of(word, i)) != HIDDEN)
            continue;
        if (letters_in_place(answer, word) <= LENGTH / 2)
            return SAY(MISSES_WORD, row.text, column.text, way.text);
        return SAY(HIDES_LETTER, format("%c", WORD[i]).text, number(row_of(word, i) + 1).text,
                   number(column_of(word, i) + 1).text, row.text, column.text, way.text);
    }
    return NOTHING;
}

static String lost_word(const Grid *grid, const Grid *answer) {
    for (int32_t i = 0; i < grid->rows * grid->columns * DIRECTIONS; i++) {
        const Word word = {i / DIRECTIONS / grid->columns, i / DIRECTIONS % grid->columns,
                           i % DIRECTIONS};
        const String loss =
            letters_in_place(grid, word) == LENGTH ? describe_loss(answer, word) : NOTHING;
        if (*loss.text)
            return try_word(word, grid->rows) == AC ? SAY(FINDS_IT_ALONE, loss.text) : loss;
    }
    return NOTHING;
}

static String stray_letters(const Grid *grid, const Grid *right, const Grid *answer) {
    int32_t count = 0, first = 0;
    for (int32_t i = grid->rows * grid->columns; i-- > 0;)
        if (right->cells[i] == HIDDEN && answer->cells[i] == grid->cells[i]) {
            count++;
            first = i;
        }
    if (count == 0)
        return NOTHING;
    return SAY(KEEPS_LETTERS, number(count).text, format("%c", grid->cells[first]).text,
               number(first / grid->columns + 1).text, number(first % grid->columns + 1).text);
}

static String broken_rule(const Failure *failure) {
    const Grid *const grid = failure->cases.grids;
    Grid right = filled_grid(grid->rows, grid->columns, HIDDEN);
    Grid answer = filled_grid(grid->rows, grid->columns, HIDDEN);
    String rule = NOTHING;
    if (read_answer(&right, failure->outcome.expected) &&
        read_answer(&answer, failure->outcome.found)) {
        const String lost = lost_word(grid, &answer);
        rule = *lost.text ? missed_directions() : stray_letters(grid, &right, &answer);
        if (!*rule.text)
            rule = lost;
    }
    free(right.cells);
    free(answer.cells);
    return rule;
}

const Statement STATEMENT = {
    .seconds = 1,
    .memory_mb = 125,
    .limits_are_known = true,
    .max_cases = 1,
    .shape = SQUARE,
    .min_side = LENGTH,
    .max_side = 100,
    .cells = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    .answer_is_grid = true,
    .recipes = (const char *const[]){"planted 1 7", "planted 1 8", "planted 1 15", "planted 1 33",
                                     "planted 1 64", "planted 1 99", "letters 2 100",
                                     "packed 2 100", "planted 2 100", "random 2 100", NULL},
    .small_side = PROBE_SIDE,
    .plain_cells = "x",
    .broken_rule = broken_rule,
};

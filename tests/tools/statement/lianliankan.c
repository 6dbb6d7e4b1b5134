/* HNUSTOJ's limits for this problem are not known; these are its software's defaults. */
#include <stdlib.h>
#include <string.h>

#include "../judge/compare.h"
#include "../judge/sentences.h"
#include "../judge/statement.h"

enum { SIDE = 10, AREA = SIDE * SIDE };
static const char LETTERS[] = "ABCDEFGHIJ", STUCK[] = "My God!";

/* clang-format off */
static const Sentence ON_BOARD = {
    "on board $1, $2",
    "在第 $1 个棋盘上，$2"};
static const Sentence NO_LETTERS = {
    "there are no letters, so the answer is an empty line.",
    "没有任何字母，答案应是一个空行。"};
static const Sentence GIVES_UP_AT_ONCE = {
    "it gives up, though a path of open cells joins pair $1.",
    "程序放弃了，但 $1 这一对之间有一条只经过空格子的路径。"};
static const Sentence GIVES_UP = {
    "it gives up, though every pair can go, in the order $1.",
    "程序放弃了，但按 $1 的顺序能全部消完。"};
static const Sentence GIVES_UP_BEFORE_RETURN = {
    "it gives up, though pair $1 can go once $2 has gone, and so can all, in the order $3.",
    "程序放弃了，但消去 $2 之后 $1 这一对就可以消去，按 $3 的顺序能全部消完。"};
static const Sentence NOT_THERE = {
    "step $1 removes $2, which is not on the board then.",
    "第 $1 步消去了 $2，但此时棋盘上没有这个字母。"};
static const Sentence NO_PATH = {
    "step $1 removes pair $2, which no path of open cells joins at that step.",
    "第 $1 步消去了 $2，但此时没有只经过空格子的路径连接这一对。"};
static const Sentence SMALLER_CAN_GO = {
    "step $1 removes $2, while the smaller pair $3 can go.",
    "第 $1 步消去了 $2，但此时更小的 $3 也可以消去。"};
static const Sentence ENDS_EARLY = {
    "its order ends, while pair $1 can still go.",
    "输出的顺序结束了，但 $1 这一对还可以消去。"};
static const Sentence LEAVES_A_PAIR = {
    "pair $1 can never go, so the answer is `My God!`.",
    "$1 这一对始终无法消去，答案应是 `My God!`。"};
/* clang-format on */

static bool has_first_letters_in_pairs(const Grid *board) {
    int32_t count[UINT8_MAX + 1] = {0};
    for (size_t i = 0; i < AREA; i++)
        count[(uint8_t)board->cells[i]]++;
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (count[letter] && (count[letter] != 2 || (letter > 'A' && !count[letter - 1])))
            return false;
    return true;
}

/* Turns a pair, but never the only one, into open cells or walls. The later letters move up. */
static bool drop_pair(Grid *board, int32_t choice) {
    const char letter = (char)('A' + choice / 2);
    if (!strchr(board->cells, letter) || !strchr(board->cells, 'B'))
        return false;
    for (char *cell = board->cells; *cell; cell++)
        if (*cell >= letter)
            *cell = (char)(*cell == letter ? ".#"[choice % 2] : *cell - 1);
    return true;
}

static bool add_a_pair_if_none(Grid *board) {
    if (strchr(board->cells, 'A'))
        return false;
    board->cells[0] = board->cells[1] = 'A';
    return true;
}

/* Walks on from a cell, and walls up the cells that it visits. */
static bool reaches(Grid *board, int32_t row, int32_t column, char letter) {
    static const int32_t STEPS[] = {0, 1, 0, -1, 0};
    *cell_at(board, row, column) = '#';
    for (size_t i = 0; i < 4; i++) {
        const int32_t down = row + STEPS[i], right = column + STEPS[i + 1];
        const int cell = is_inside(board, down, right) ? *cell_at(board, down, right) : '#';
        if (cell == letter || (cell == '.' && reaches(board, down, right, letter)))
            return true;
    }
    return false;
}

static bool can_go(const char *cells, char letter) {
    char copy[AREA];
    const char *const first = strchr(cells, letter);
    Grid board = {SIDE, SIDE, memcpy(copy, cells, AREA)};
    return first && reaches(&board, (int32_t)(first - cells) / SIDE,
                            (int32_t)(first - cells) % SIDE, letter);
}

/* The smallest letter that can go, or 0. */
static char first_to_go(const char *cells) {
    const char *letter = LETTERS;
    while (*letter && !can_go(cells, *letter))
        letter++;
    return *letter;
}

static String name(char letter) { return format("%c", letter); }

static String why_not_stuck(const char *order) {
    for (const char *letter = order + 1; *letter; letter++)
        if (letter[0] < letter[-1])
            return SAY(GIVES_UP_BEFORE_RETURN, name(letter[0]).text, name(letter[-1]).text, order);
    return SAY(order[1] ? GIVES_UP : GIVES_UP_AT_ONCE, order);
}

/* Plays an order on the cells. */
static String first_wrong_step(char *cells, const char *order) {
    for (const char *letter = order; *letter; letter++) {
        const String step = number(letter - order + 1), removed = name(*letter);
        if (!strchr(cells, *letter))
            return SAY(NOT_THERE, step.text, removed.text);
        if (!can_go(cells, *letter))
            return SAY(NO_PATH, step.text, removed.text);
        if (first_to_go(cells) != *letter)
            return SAY(SMALLER_CAN_GO, step.text, removed.text, name(first_to_go(cells)).text);
        for (char *cell; (cell = strchr(cells, *letter));)
            *cell = '.';
    }
    if (first_to_go(cells))
        return SAY(ENDS_EARLY, name(first_to_go(cells)).text);
    const char *const left = strpbrk(cells, LETTERS);
    return left ? SAY(LEAVES_A_PAIR, name(*left).text) : NOTHING;
}

static String broken_rule(const Failure *failure) {
    const Difference at = first_difference(failure->outcome.expected, failure->outcome.found);
    if (count_lines(failure->outcome.found) != (size_t)failure->cases.count ||
        at.line > (size_t)failure->cases.count)
        return NOTHING;
    String cells = format("%s", failure->cases.grids[at.line - 1].cells);
    const String order = string_of(at.found);
    String fault = NOTHING;
    if (length_of(at.expected) == 0)
        fault = SAY(NO_LETTERS, "");
    else if (strcmp(order.text, STUCK) == 0)
        fault = same_text(at.expected, text_of(STUCK)) ? NOTHING
                                                       : why_not_stuck(string_of(at.expected).text);
    else if (strspn(order.text, LETTERS) == length_of(at.found))
        fault = first_wrong_step(cells.text, order.text);
    return *fault.text && failure->cases.count > 1
               ? SAY(ON_BOARD, number((int64_t)at.line).text, fault.text)
               : fault;
}

const Statement STATEMENT = {
    .seconds = 1,
    .memory_mb = 128,
    .max_cases = 10,
    .shape = FIXED_SIZE,
    .min_side = SIDE,
    .max_side = SIDE,
    .cells = ".#ABCDEFGHIJ",
    .allows = has_first_letters_in_pairs,
    .recipes = (const char *const[]){"chain 1 10", "corridors 1 10", "crowded 1 10", "mixed 2 10",
                                     "mixed 3 10", "mixed 4 10", "mixed 5 10", "mixed 6 10",
                                     "random 1 10", "walled 1 10", NULL},
    .small_side = SIDE,
    .plain_cells = ".",
    .kept_cells = LETTERS,
    .simplify = drop_pair,
    .fill = add_a_pair_if_none,
    .broken_rule = broken_rule,
};

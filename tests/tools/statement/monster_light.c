/* The statement's limits are not known. The time grows with the input, and the full-size cases hold
 * few maps, so that no guess of ours fails a textbook search. */
#include <stdlib.h>
#include <string.h>

#include "../judge/sentences.h"
#include "../judge/statement.h"

/* clang-format off */
static const Sentence BREAKS_WALLED = {
    "$1: on the map `$2` with blocks around it, it prints $3, not $4.",
    "$1：对四周都是 `#` 的地图 `$2`，程序输出 $3，应为 $4。"};
static const Sentence BREAKS = {
    "$1: on the map `$2` it prints $3, not $4.",
    "$1：对地图 `$2`，程序输出 $3，应为 $4。"};
static const Sentence YES_MEANS_DARK = {
    "Yes means that a monster can spawn",
    "Yes 表示有怪物能生成"};
static const Sentence ONLY_AIR = {
    "a monster spawns only on air",
    "怪物只在空气格里生成"};
static const Sentence UNLIT_IS_DARK = {
    "air that no light reaches is dark",
    "照不到光的空气格是暗的"};
static const Sentence EVERY_CELL = {
    "every cell must be read and looked at, the first and the last too",
    "每个格子都要读入并检查，包括第一个和最后一个"};
static const Sentence FOUR_WAYS = {
    "light spreads alike up, down, left and right",
    "光向上下左右四个方向同样传播"};
static const Sentence BLOCKS_STOP_LIGHT = {
    "`#` blocks light",
    "`#` 会挡光"};
static const Sentence NO_DIAGONALS = {
    "light takes no diagonal steps",
    "光不能斜着走"};
static const Sentence Y_REACH = {
    "`Y` (level 15) protects 7 steps",
    "`Y`（亮度 15）保护 7 步以内"};
static const Sentence H_REACH = {
    "`H` (level 14) protects 6 steps",
    "`H`（亮度 14）保护 6 步以内"};
static const Sentence F_REACH = {
    "`F` (level 12) protects 4 steps",
    "`F`（亮度 12）保护 4 步以内"};
static const Sentence ALL_TOO_FAR = {
    "each step costs 1 and level 7 is dark, but all its sources protect too far",
    "每走一步亮度减 1，亮度 7 就算暗，而程序里每种光源都保护得太远"};
static const Sentence ALL_TOO_SHORT = {
    "each step costs 1 and level 8 is safe, but all its sources stop short",
    "每走一步亮度减 1，亮度 8 仍然安全，而程序里每种光源都保护得不够远"};
static const Sentence R_IS_DIM = {
    "`R` (level 7) protects nothing",
    "`R`（亮度 7）保护不了任何格子"};
static const Sentence SOURCES_BLOCK = {
    "sources block light, `R` too",
    "光源本身也挡光，`R` 也不例外"};
static const Sentence TURNS = {
    "light turns corners, and takes the shortest way",
    "光会拐弯，并且走最短的路"};
static const Sentence BRIGHTEST_WINS = {
    "a cell takes the level of the brightest light that reaches it",
    "格子的亮度取照到它的光里最亮的"};
static const Sentence EDGES = {
    "light runs along the edges of the map, and does not wrap around them",
    "光会沿着地图边缘传播，但不会从一边绕到另一边"};
static const Sentence NOT_SQUARE = {
    "a map has N rows of M cells, and they may differ",
    "地图有 N 行、每行 M 格，两者可以不同"};
/* clang-format on */

/* A tiny map that turns on one rule. `/` ends a row. A walled one stands inside a square of blocks,
 * where a slip about edges or shapes cannot show. */
typedef struct {
    const Sentence *rule;
    const char *map;
    bool walled;
    const Sentence *if_all_fail; /* the rule to name if the next `others` fail as well */
    size_t others;
} Probe;

/* Each relies only on the rules above it, so the first that fails names the broken one. */
static const Probe PROBES[] = {
    {&ONLY_AIR, "#", true, &YES_MEANS_DARK, 1},
    {.rule = &UNLIT_IS_DARK, .map = "0", .walled = true},
    {.rule = &ONLY_AIR, .map = "R", .walled = true},
    {.rule = &ONLY_AIR, .map = "Y#H#F", .walled = true},
    {.rule = &EVERY_CELL, .map = "0##/###/###"},
    {.rule = &EVERY_CELL, .map = "###/###/##0"},
    {.rule = &FOUR_WAYS, .map = "Y0", .walled = true},
    {.rule = &FOUR_WAYS, .map = "0Y", .walled = true},
    {.rule = &FOUR_WAYS, .map = "Y/0", .walled = true},
    {.rule = &FOUR_WAYS, .map = "0/Y", .walled = true},
    {.rule = &BLOCKS_STOP_LIGHT, .map = "Y#0", .walled = true},
    {.rule = &NO_DIAGONALS, .map = "Y#/#0", .walled = true},
    {&Y_REACH, "Y00000000", true, &ALL_TOO_FAR, 2},
    {.rule = &H_REACH, .map = "H0000000", .walled = true},
    {.rule = &F_REACH, .map = "F00000", .walled = true},
    {&Y_REACH, "Y0000000", true, &ALL_TOO_SHORT, 2},
    {.rule = &H_REACH, .map = "H000000", .walled = true},
    {.rule = &F_REACH, .map = "F0000", .walled = true},
    {.rule = &FOUR_WAYS, .map = "0000000Y", .walled = true},
    {.rule = &FOUR_WAYS, .map = "0/0/0/0/0/0/0/Y/0/0/0/0/0/0/0", .walled = true},
    {.rule = &R_IS_DIM, .map = "R0", .walled = true},
    {.rule = &SOURCES_BLOCK, .map = "YR0", .walled = true},
    {.rule = &SOURCES_BLOCK, .map = "YF00000", .walled = true},
    {.rule = &TURNS, .map = "Y00/##0/000", .walled = true},
    {.rule = &TURNS, .map = "Y0000/00000/00000/00000", .walled = true},
    {.rule = &TURNS, .map = "00000/00000/00000/0000Y", .walled = true},
    {.rule = &BRIGHTEST_WINS, .map = "#F######/Y0000000", .walled = true},
    {.rule = &BRIGHTEST_WINS, .map = "Y0000000/#F######", .walled = true},
    {.rule = &BRIGHTEST_WINS, .map = "#######R/Y0000000/#######R", .walled = true},
    {.rule = &BRIGHTEST_WINS, .map = "F000000000F", .walled = true},
    {.rule = &EDGES, .map = "Y00/0#0/000"},
    {.rule = &EDGES, .map = "000/0#0/00Y"},
    {.rule = &EDGES, .map = "##Y/0#0/##0"},
    {.rule = &NOT_SQUARE, .map = "Y0000/00000"},
    {.rule = &NOT_SQUARE, .map = "Y0/00/00/00/00"},
    {.rule = &NOT_SQUARE, .map = "#####/####0"},
    {.rule = &NOT_SQUARE, .map = "##/##/##/##/#0"},
};

static Grid draw(const Probe *probe) {
    const int32_t columns = (int32_t)strcspn(probe->map, "/"), margin = probe->walled;
    const int32_t rows = (int32_t)(strlen(probe->map) + 1) / (columns + 1);
    const int32_t side = (rows > columns ? rows : columns) + 2;
    const Grid map = probe->walled ? filled_grid(side, side, '#') : filled_grid(rows, columns, '#');
    for (int32_t row = 0; row < rows; row++)
        memcpy(cell_at(&map, row + margin, margin), probe->map + row * (columns + 1),
               (size_t)columns);
    return map;
}

typedef enum { RIGHT, WRONG_YES, WRONG_NO, NO_ANSWER } Reply;

static Reply try_probe(const Probe *probe) {
    const Grid map = draw(probe);
    const Outcome outcome = attempt_grid(map);
    const bool yes = same_text(trimmed(outcome.found), text_of("Yes"));
    const bool no = same_text(trimmed(outcome.found), text_of("No"));
    free(map.cells);
    const Verdict verdict = verdict_of(outcome);
    if (verdict == WA && (yes || no))
        return yes ? WRONG_YES : WRONG_NO;
    return verdict == AC ? RIGHT : NO_ANSWER;
}

static String broken_rule(const Failure *failure) {
    (void)failure; /* a Yes or a No tells too little */
    for (const Probe *probe = PROBES; probe < PROBES + sizeof PROBES / sizeof *PROBES; probe++) {
        const Reply reply = try_probe(probe);
        if (reply == NO_ANSWER)
            break;
        if (reply == RIGHT)
            continue;
        bool all_fail = probe->others > 0;
        for (size_t i = 1; i <= probe->others; i++)
            all_fail = all_fail && try_probe(probe + i) != RIGHT;
        return SAY(probe->walled ? BREAKS_WALLED : BREAKS,
                   SAY(all_fail ? *probe->if_all_fail : *probe->rule, "").text, probe->map,
                   reply == WRONG_YES ? "Yes" : "No", reply == WRONG_YES ? "No" : "Yes");
    }
    return NOTHING;
}

const Statement STATEMENT = {
    .seconds = 1,
    .seconds_per_mb = 1,
    .memory_mb = 256,
    .max_cases = MAX_CASES,
    .shape = RECTANGLE,
    .min_side = 1,
    .max_side = 1000,
    .cells = "0#YHFR",
    .recipes = (const char *const[]){"close 1 100 3 4", "close 2 100 16 11", "mixed 3 100",
                                     "mixed 4 100", "close 5 4 1000 1000", "dense 6 1 1000 1000",
                                     "sparse 6 1 1000 1000", NULL},
    .large_round = "close %d 2 1000 1000",
    .small_side = 20,
    .plain_cells = "#0",
    .broken_rule = broken_rule,
};

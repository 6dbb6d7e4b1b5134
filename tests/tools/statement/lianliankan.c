/* HNUSTOJ's limits for this problem are not known; these are its software's defaults. */
#include <string.h>

#include "../judge/statement.h"

enum { SIDE = 10 };
static const char LETTERS[] = "ABCDEFGHIJ", STUCK[] = "My God!";

/* clang-format off */
static const Probe PROBES[] = {
    {{"if every pair can go, their order is the answer, but it gives up even on the simplest boards",
      "能全部消完就应输出顺序，但程序连最简单的棋盘也放弃了"}, "AA", .wrong = STUCK, .with_next = 2},
    {{"open cells join a pair", "空格子可以连通一对字母"}, "A.A", .wrong = STUCK, .with_next = 1},
    {{"a path may go up, down, left and right", "路径可以向上下左右四个方向走"}, "A/./A", .wrong = STUCK},
    {.picture = "A.A", .wrong = STUCK},
    {{"cells side by side are joined", "相邻的两个格子是连通的"}, "AA", .wrong = STUCK, .ways = 2},
    {{"when no pair can go, the search must end", "没有可以消去的字母时，搜索就应结束"}, "A#A", .wrong = NULL},
    {{"if any pair stays, the whole answer is `My God!`", "只要有一对消不掉，答案就只有 `My God!`"},
     "AA/##/B#/##/#B", .wrong = "A|AMy God!"},
    {{"`#` is a wall", "`#` 是墙，不能通过"}, "A#A", .wrong = "A"},
    {{"a path takes no diagonal steps", "路径不能斜着走"}, "A#/#A", .wrong = "A", .ways = 8},
    {{"a path may turn any number of times", "路径可以拐任意多次弯"}, "A.##/#..#/##../###A", .wrong = STUCK},
    {{"a path may go all four ways, away from its goal too", "路径可以向四个方向走，包括背离终点的方向"},
     ".../A#A", .wrong = STUCK, .ways = 4},
    {{"a dead end does not end the search", "走进死路后还要回来试别的方向"}, "#.#/.A./#.#/#../#A", .wrong = STUCK, .ways = 4},
    {{"the smallest letter that can go goes first", "能消去的字母里，最小的先消"}, "BB#AA", .wrong = "BA", .ways = 4},
    {{"a path must end at the same letter", "路径的终点必须是同一个字母"}, "AB#AB", .wrong = "AB|BA|AA"},
    {{"other letters block: no path joins pair A while B is in the way",
      "别的字母会挡路：B 还在时，A 这一对连不通"}, "ABAB", .wrong = "AB|BA"},
    {{"one search's marks must not stop the next", "上一次搜索的标记不能挡住下一次"}, "#B#/A.A/#B#", .wrong = STUCK, .ways = 2},
    {{"both cells of a removed pair open", "消去的两个格子都要变成空格子"}, "B#/AA/B#", .wrong = STUCK, .ways = 4},
    {{"a blocked pair is tried again: A can go once B has gone",
      "被挡住的字母之后还要再试：消去 B 之后 A 就能消去"}, "ABBA", .wrong = STUCK},
    {.picture = "ABCDDCBA", .wrong = STUCK},
    {{"letters are printed in the order in which they go", "要按消去的先后顺序输出"}, "ABBA", .wrong = "AB"},
    {{"a search that fails must leave no marks", "失败的搜索也不能留下标记"}, "#B##/A.BA", .wrong = STUCK, .ways = 4},
    {{"after a removal, start again from A: here pair A can go before C",
      "每次消去后都要从 A 重新找：这里 A 可以先于 C 消去"}, "ABBA#CC", .wrong = "BCA", .ways = 4},
    {{"the first and last rows and columns count", "第一行、第一列和最后一行、最后一列都可以走"},
     "#A.A", .wrong = STUCK, .ways = 8, .at_edge = true},
    {.picture = "#.../#A#A", .wrong = STUCK, .ways = 4, .at_edge = true},
    {{"a path neither wraps around nor leaves the board", "路径不能走出棋盘，也不能从一边绕到另一边"},
     "A#A", .wrong = "A", .ways = 4, .at_edge = true},
    {.picture = "/A########A", .wrong = "A", .ways = 2, .at_edge = true},
    {.picture = "/#########A/A", .wrong = "A", .at_edge = true},
    {{"a board without letters gives an empty line", "没有字母的棋盘应输出空行"}, ".", .wrong = STUCK},
    {{"there can be ten pairs, A to J", "最多有 A 到 J 十对字母"}, "AABBCC/DDEEFF/GGHHII/JJ", .wrong = "My God!|ABCDEFGHI"},
    {{"a search need enter each cell only once", "一次搜索中每个格子只需进入一次"},
     "A........./........../........../........../........../........../........../........../.........#/........#A",
     .wrong = NULL, .ways = 4, .at_edge = true},
    {{"a path may be of any length", "路径的长度没有限制"},
     "A........./#########./........../.#########/........../#########./........../.#########/.........A",
     .wrong = STUCK, .at_edge = true},
    {{"a removal only opens cells, so there is no need to try other orders", "消去只会让路更通，不需要尝试别的顺序"},
     "ABCDEFGHI./........../........../........../IHGFEDCBA./##########/J#J", .wrong = NULL, .at_edge = true, .copies = 10},
    {.picture = NULL}};
/* clang-format on */

static const char *unpaired_letter(const Grid *board) {
    for (const char *cell = board->cells; (cell = strpbrk(cell, LETTERS)); cell++) {
        const char *const second = strchr(strchr(board->cells, *cell) + 1, *cell);
        if (!second || cell > second || (*cell > 'A' && !strchr(board->cells, *cell - 1)))
            return cell;
    }
    return NULL;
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

const Statement STATEMENT = {
    .seconds = 1,
    .memory_mb = 128,
    .limits_are_assumed = true,
    .max_cases = 10,
    .shape = FIXED_SIZE,
    .min_side = SIDE,
    .max_side = SIDE,
    .cells = ".#ABCDEFGHIJ",
    .demand = "each letter on exactly two cells, and none skipped from A on",
    .misfit = unpaired_letter,
    .recipes = (const char *const[]){"chain 1 10", "corridors 1 10", "crowded 1 10", "mixed 2 10",
                                     "mixed 3 10", "mixed 4 10", "mixed 5 10", "mixed 6 10",
                                     "random 1 10", "walled 1 10", "one_stuck 1 10", NULL},
    .small_side = SIDE,
    .plain_cells = ".",
    .kept_cells = LETTERS,
    .simplify = drop_pair,
    .probes = PROBES,
    .filler = '#',
};

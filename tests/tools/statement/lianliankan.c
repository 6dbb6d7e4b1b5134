/* HNUSTOJ's limits for this problem are not known; these are its software's defaults. */
#include <string.h>

#include "../judge/statement.h"

enum { SIDE = 10 };
static const char LETTERS[] = "ABCDEFGHIJ", STUCK[] = "My God!";

/* clang-format off */
static const char OPEN_ROOM[] =
    "A........./........../........../........../........../........../........../........../.........#/........#A";
static const char LONG_WAY[] =
    "A........./#########./........../.#########/........../#########./........../.#########/.........A";
static const char MANY_ORDERS[] = "ABCDEFGHI./........../........../........../IHGFEDCBA./##########/J#J";

static const Probe PROBES[] = {
    {"AA", .wrong = STUCK, .with_next = 2,
     .seen = {"it gives up even on the simplest boards, with one pair that can go",
              "只有一对字母且能消去的最简单的棋盘，程序也放弃了"},
     .rule = {"if every pair can go, the answer is their order", "能全部消完就应输出消去的顺序"},
     .guess = {"Are the board read and the pairs counted rightly?", "棋盘读对了吗？字母的对数数对了吗？"}},
    {"A.A", .wrong = STUCK, .with_next = 1,
     .seen = {"it gives up, though one open cell joins the pair", "这对字母之间只隔一个空格子，程序却放弃了"},
     .rule = {"a path crosses open cells, which are `.`", "路径可以经过空格子 `.`"}},
    {"A/./A", .wrong = STUCK,
     .seen = {"it gives up, though a straight path in a column joins the pair",
              "这对字母在同一列上直接连通，程序却放弃了"},
     .rule = {"a path may go up, down, left and right", "路径可以向上下左右四个方向走"},
     .guess = {"Are all four steps tried?", "四个方向都试了吗？"}},
    {"A.A", .wrong = STUCK,
     .seen = {"it gives up, though a straight path in a row joins the pair",
              "这对字母在同一行上直接连通，程序却放弃了"}},
    {"AA", .wrong = STUCK, .ways = 2,
     .seen = {"it gives up on a pair whose cells touch", "这对字母紧挨着，程序却放弃了"},
     .rule = {"cells side by side are joined", "相邻的两个格子是连通的"}},
    {"A#A", .flaw = MEETS_A_LIMIT,
     .seen = {"it fails on a board whose only pair cannot go", "棋盘上唯一的一对字母消不掉时，程序出错"},
     .rule = {"when no pair can go, the answer is `My God!`", "没有字母可以消去时，答案是 `My God!`"},
     .guess = {"Does the search end when no pair can go?", "没有字母可以消去时，搜索会结束吗？"}},
    {"AA/##/B#/##/#B", .wrong = "A|AMy God!",
     .seen = {"it prints `A`, though pair B can never go", "B 这一对永远消不掉，程序却输出了 `A`"},
     .rule = {"if any pair stays, the whole answer is `My God!`", "只要有一对消不掉，答案就只有 `My God!`"}},
    {"A#A", .wrong = "A",
     .seen = {"it removes pair A, though walls close in both its cells", "A 的两个格子都被墙围住，程序却消去了它"},
     .rule = {"`#` is a wall", "`#` 是墙，不能通过"},
     .guess = {"Does a path cross `#`, or is a pair removed without one?",
               "是不是路径穿过了 `#`，或者没找到路径也消去了？"}},
    {"A#/#A", .wrong = "A", .ways = 8,
     .seen = {"it removes pair A, whose cells touch only at a corner", "A 的两个格子只是斜着相邻，程序却消去了它"},
     .rule = {"a path takes no diagonal steps", "路径不能斜着走"}},
    {"A.#A", .wrong = "A", .ways = 4,
     .seen = {"it removes pair A, though its cells are parted, and one only has an open cell beside it",
              "A 的两个格子被墙隔开，只是其中一个旁边有空格子，程序却消去了它"},
     .rule = {"a path must lead to the other cell of the pair, not back to its start",
              "路径必须从一个格子连到同一对的另一个格子，而不是回到起点"}},
    {"A.##/#..#/##../###A", .wrong = STUCK,
     .seen = {"it gives up, though a path with five turns joins the pair",
              "有一条拐五次弯的路径连通这对字母，程序却放弃了"},
     .rule = {"a path may turn any number of times", "路径可以拐任意多次弯"}},
    {".../A#A", .wrong = STUCK, .ways = 4,
     .seen = {"it gives up, though a path around the wall joins the pair", "绕过墙就能连通这对字母，程序却放弃了"},
     .rule = {"a path may go all four ways, away from its goal too", "路径可以向四个方向走，包括背离终点的方向"}},
    {"#.#/.A./#.#/#../#A", .wrong = STUCK, .ways = 4,
     .seen = {"it gives up, though a path that starts among dead ends joins the pair",
              "起点旁边有几条死路，但也有一条通路，程序却放弃了"},
     .rule = {"any one path is enough", "只要有一条路径连通就能消去"},
     .guess = {"Does a dead end stop the whole search?", "是不是走进死路后就不再试别的方向了？"}},
    {"BB#AA", .wrong = "BA", .ways = 4,
     .seen = {"it prints B first, though A can go at once", "A 一开始就能消去，程序却先输出了 B"},
     .rule = {"the smallest letter that can go goes first", "能消去的字母里，最小的先消"}},
    {"AA#BB#CC", .wrong = "ACB",
     .seen = {"it takes C after A, though B can go at once", "B 一开始就能消去，程序消去 A 之后却先消了 C"}},
    {"AB#AB", .wrong = "AB|BA|AA",
     .seen = {"it removes letters, though a wall parts each pair", "每一对字母都被墙隔开，程序却消去了字母"},
     .rule = {"a path must end at the same letter", "路径的终点必须是同一个字母"}},
    {"ABAB", .wrong = "AB|BA",
     .seen = {"it removes pairs A and B, though no path joins either while the other is there",
              "A 和 B 互相挡路，哪一对都连不通，程序却消去了它们"},
     .rule = {"other letters block a path", "别的字母会挡路"}},
    {"AA/##/B#/##/#B", .wrong = "AB",
     .seen = {"it removes B after A, though no path joins B even then", "消去 A 之后 B 仍然连不通，程序却也消去了 B"},
     .rule = {"each pair needs a path of its own, whatever an earlier search found",
              "不论之前的搜索结果如何，每一对都要有自己的路径"},
     .guess = {"Is a flag or a queue left over from the search before?", "是不是上一次搜索留下的标志或队列没有清空？"}},
    {"#.B/#A#/#A#/###/#B", .wrong = "AB", .ways = 8},
    {"#B#/A.A/#B#", .wrong = STUCK, .ways = 2,
     .seen = {"it gives up, though A and then B can go through the same open cell",
              "A 和 B 可以先后经过同一个空格子消去，程序却放弃了"},
     .rule = {"any number of paths may use an open cell", "一个空格子可以被多条路径使用"},
     .guess = {"Do one search's marks stop the next?", "是不是上一次搜索的标记挡住了下一次？"}},
    {"B#/AA/B#", .wrong = STUCK, .ways = 4,
     .seen = {"it gives up, though A can go, and then B through a cell that was A's",
              "消去 A 之后，B 可以经过 A 原来的格子消去，程序却放弃了"},
     .rule = {"both cells of a removed pair open", "消去的两个格子都会变成空格子"}},
    {"ABBA", .wrong = STUCK,
     .seen = {"it gives up, though B can go and then A", "先消 B 再消 A 就能消完，程序却放弃了"},
     .rule = {"a blocked pair can go once its way is open", "被挡住的字母，等路通了还可以消去"},
     .guess = {"Is a blocked pair tried again after each removal?", "每次消去之后，被挡住的字母会再试一次吗？"}},
    {"ABCDDCBA", .wrong = STUCK,
     .seen = {"it gives up, though D can go, and then C, B and A", "按 D、C、B、A 的顺序就能消完，程序却放弃了"}},
    {"ABBA", .wrong = "AB",
     .seen = {"it prints A first, though no path joins pair A until B has gone",
              "消去 B 之前 A 连不通，程序却先输出了 A"},
     .rule = {"letters are printed in the order in which they go", "要按消去的先后顺序输出"}},
    {"#B##/A.BA", .wrong = STUCK, .ways = 4,
     .seen = {"it gives up, though B can go and then A, both through one open cell",
              "B 和 A 可以先后经过同一个空格子消去，程序却放弃了"},
     .rule = {"only a removal changes the board, so a search that fails leaves no marks",
              "只有消去才会改变棋盘，失败的搜索不留下任何标记"}},
    {"ABBA#CC", .wrong = "BCA", .ways = 4,
     .seen = {"it takes C after B, though pair A can go by then", "消去 B 之后 A 已经能消去，程序却先消了 C"},
     .rule = {"each removal takes the smallest letter that can go", "每一步都要消去当时能消去的最小的字母"},
     .guess = {"Does it start again from A after a removal?", "每次消去之后，是从 A 重新找的吗？"}},
    {"#A.A", .wrong = STUCK, .ways = 8, .at_edge = true,
     .seen = {"it gives up, though a path along the edge joins the pair",
              "沿着棋盘边缘就能连通这对字母，程序却放弃了"},
     .rule = {"the first and last rows and columns count", "第一行、第一列和最后一行、最后一列都可以走"}},
    {"#.../#A#A", .wrong = STUCK, .ways = 4, .at_edge = true},
    {"A.A", .wrong = STUCK, .ways = 4, .at_edge = true,
     .seen = {"it gives up on a joined pair with a letter in a corner of the board",
              "这对字母是连通的，其中一个在棋盘角上，程序却放弃了"}},
    {"A#A", .wrong = "A", .ways = 4, .at_edge = true,
     .seen = {"it removes pair A at the edge, though no path on the board joins it",
              "在棋盘之内连不通边上的这对 A，程序却消去了它"},
     .rule = {"a path neither wraps around nor leaves the board", "路径不能走出棋盘，也不能从一边绕到另一边"}},
    {"/A########A", .wrong = "A", .ways = 2, .at_edge = true},
    {"/#########A/A", .wrong = "A", .at_edge = true},
    {".", .wrong = STUCK,
     .seen = {"it gives up on a board without letters", "棋盘上没有字母，程序却放弃了"},
     .rule = {"with nothing to remove, the answer is an empty line", "没有字母要消时，答案是一个空行"}},
    {"AABBCC/DDEEFF/GGHHII/JJ", .wrong = "My God!|ABCDEFGHI",
     .seen = {"it does not remove all of ten pairs that can go at once", "十对字母都能直接消去，程序却没有消完"},
     .rule = {"there can be ten pairs, A to J", "最多有 A 到 J 十对字母"}},
    {OPEN_ROOM, .flaw = MEETS_A_LIMIT, .ways = 4, .at_edge = true,
     .seen = {"it fails on a nearly empty board, whose one pair cannot go",
              "棋盘几乎全空、唯一的一对又消不掉时，程序出错"},
     .rule = {"only whether there is a path counts, so a search need enter each cell only once",
              "只需知道有没有路径，所以一次搜索中每个格子只需进入一次"},
     .guess = {"Does it enter cells again, or undo its marks on the way back?",
               "是不是重复进入了格子，或者回溯时撤销了标记？"}},
    {LONG_WAY, .wrong = STUCK, .at_edge = true,
     .seen = {"it gives up, though a long, winding path joins the pair",
              "有一条又长又绕的路径连通这对字母，程序却放弃了"},
     .rule = {"a path may be of any length", "路径的长度没有限制"}},
    {MANY_ORDERS, .flaw = MEETS_A_LIMIT, .at_edge = true, .copies = 10,
     .seen = {"it fails on boards where nine pairs can go in many orders, and the tenth never",
              "九对字母可以按多种顺序消去、第十对永远消不掉时，程序出错"},
     .rule = {"a removal only opens cells, so there is no need to try other orders",
              "消去只会让路更通，所以不需要尝试别的顺序"},
     .guess = {"Does it try other orders when it is stuck?", "是不是消不下去时又回头尝试了别的顺序？"}},
    {.picture = NULL}};

static const Sentence REASONS[] = {
    {"remove $1: row $2, column $3 and row $4, column $5", "消去 $1：第 $2 行第 $3 列和第 $4 行第 $5 列"},
    {"no pairs to remove", "没有要消去的字母"},
    {"stuck with $1 left:", "剩下 $1 消不掉："},
    {NULL, NULL}};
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
    .demand = {"each letter on exactly two cells, and none skipped from A on",
               "每个字母恰好出现两次，且从 A 起不跳过"},
    .misfit = unpaired_letter,
    .names = LETTERS,
    .misprint = "tests/lianliankan/sample_as_printed.in",
    .recipes = (const char *const[]){"chain 1 10", "corridors 1 10", "crowded 1 10", "mixed 2 10",
                                     "mixed 3 10", "mixed 4 10", "mixed 5 10", "mixed 6 10",
                                     "random 1 10", "walled 1 10", "one_stuck 1 10", NULL},
    .small_side = SIDE,
    .plain_cells = ".",
    .kept_cells = LETTERS,
    .simplify = drop_pair,
    .probes = PROBES,
    .filler = '#',
    .reasons = REASONS,
};

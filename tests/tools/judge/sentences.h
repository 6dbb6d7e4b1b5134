/* The text after `Cause:` and `Warning:`, in English and Chinese. $1 is the first value, and so on.
 * The sentences about a problem's own rules stand in its statement. */
#ifndef SENTENCES_H
#define SENTENCES_H

#include "text.h"

typedef struct {
    const char *english, *chinese;
} Sentence;

String fill_in(Sentence sentence, const char *const *values);

/* The values are strings; give "" if there are none. */
#define SAY(sentence, ...) fill_in(sentence, (const char *const[]){__VA_ARGS__})

/* clang-format off */

/* A line of the source */
static const Sentence AT_LINE = {"$1: $2: `$3`", "$1：$2：`$3`"};
static const Sentence LACKS_RETURN = {
    "$1: `$2` (lines $3 to $4) can end without a `return`",
    "$1：函数 `$2`（第 $3 至 $4 行）可能没有 `return` 就结束了"};
static const Sentence SOME_FUNCTION_LACKS_RETURN = {
    "this function can end without a `return`",
    "这个函数可能没有 `return` 就结束了"};
static const Sentence MAY_HAVE_NO_VALUE = {"`$1` may have no value yet", "`$1` 可能还没有赋初值"};
static const Sentence INDEX_OUTSIDE = {
    "index $1 is outside an array of length $2",
    "下标 $1 越界，数组长度是 $2"};
static const Sentence PAST_STRING = {
    "it reads or writes past the end of a string",
    "访问到了字符串的末尾之外"};
static const Sentence PAST_CONTAINER = {
    "an index is outside a vector or another container",
    "vector 等容器的下标越界"};
static const Sentence USES_EMPTY = {
    "it takes an element from an empty container",
    "从空的容器里取元素"};
static const Sentence WRITES = {"writes", "写"}, READS = {"reads", "读"};
static const Sentence PAST_THE_END = {"it $1 past the end of `$2`", "$1到了 `$2` 的末尾之外"};
static const Sentence OUTSIDE_AN_ARRAY = {"it $1 outside an array", "$1到了数组之外"};
static const Sentence DIVIDES_BY_ZERO = {"it divides by 0", "除数为 0"};
static const Sentence STACK_OVERFLOWS = {
    "the stack overflows, from recursion that goes too deep or a huge local array",
    "栈溢出：递归太深，或者局部数组太大"};
static const Sentence BAD_ADDRESS = {"it crashes on an invalid address", "访问了无效的地址而崩溃"};
static const Sentence ABORTS = {"it aborts with \"$1\"", "程序中止，提示“$1”"};
static const Sentence CHECK_REPORTS = {"a run-time check reports \"$1\"", "运行时检查报告“$1”"};
static const Sentence WITH_CRLF_AT = {
    "when lines end in CRLF, at a side of $1: $2",
    "行尾是 CRLF、边长为 $1 时：$2"};
static const Sentence GUESS = {
    "only the compiler's guess, which no run bore out: $1",
    "只是编译器的猜测，运行时未得到证实：$1"};
static const Sentence BORNE_OUT = {
    "$1. Built in another way, it is right here.",
    "$1。换一种方式编译，这组数据就对了。"};
static const Sentence DEPENDS_ON_BUILD = {
    "it is right here when built in another way. Has a local variable no value, or is an index outside its array?",
    "换一种方式编译，这组数据就对了。是不是有局部变量没有赋初值，或者下标越界？"};

/* Compiling */
static const Sentence NEEDS_HEADER = {
    "`$1` needs `#include <$2>`, or Luogu's GCC refuses it",
    "`$1` 需要 `#include <$2>`，否则在洛谷的 GCC 上编译不过"};
static const Sentence NEW_GCC_REFUSES = {
    "Luogu's GCC refuses this: \"$1\"",
    "在洛谷的 GCC 上编译不过：“$1”"};
static const Sentence WIDE_IN_CODE = {
    "`$1` was typed in Chinese mode; code needs the ASCII `$2`",
    "`$1` 是中文（全角）符号，代码里要用英文的 `$2`"};
static const Sentence WINDOWS_ONLY = {
    "`$1` comes with Windows compilers only, and the judges run Linux.",
    "`$1` 只有 Windows 上的编译器才有，而评测机用的是 Linux。"};
static const Sentence IS_CPP = {
    "it does not compile as C, but does as C++. Should its name end in `.cpp`?",
    "按 C 编译不过，按 C++ 就能通过。文件名是不是应该以 `.cpp` 结尾？"};
static const Sentence NO_MAIN = {
    "it has no `main` to start from. Is the name misspelt?",
    "找不到程序的入口 `main`。是不是拼错了？"};
static const Sentence TOO_LARGE_TO_LINK = {
    "its global arrays are too large to build. Does a size have too many digits?",
    "全局数组太大，无法编译链接。是不是数组大小多写了几位？"};

/* Reading */
static const Sentence USES_FILES = {
    "$1 opens a named file, and through its files it is right here. A judge uses standard input and output.",
    "$1 打开了指定名字的文件，通过文件读写时这组数据是对的。评测机用的是标准输入输出。"};
static const Sentence OPENS_A_FILE = {
    "$1 opens a named file. A judge uses standard input and output.",
    "$1 打开了指定名字的文件。评测机用的是标准输入输出。"};
static const Sentence NEXT_LINE = {
    "$1: `nextLine` follows `nextInt`, and gets the rest of the number's line. With `next` in its place it is right here.",
    "$1：`nextLine` 跟在 `nextInt` 之后，读到的是数字那一行剩下的部分。换成 `next`，这组数据就对了。"};
static const Sentence TAKES_END_OF_NUMBER = {
    "it takes the line end after a number for a cell or a row: without that line end it is right here.",
    "把数字后面的换行符当成了一个格子或一行：去掉这个换行符，这组数据就对了。"};
static const Sentence TAKES_LINE_ENDS = {
    "it takes a line end for a cell: with the line ends taken out it is right here.",
    "把换行符当成了格子：去掉换行符，这组数据就对了。"};
static const Sentence ONLY_WITH_CRLF = {
    "it is right here with CRLF line ends only. Does it skip two characters at a line's end?",
    "只有行尾是 CRLF 时这组数据才对。是不是在每行末尾固定跳过了两个字符？"};
static const Sentence FAILS_WITH_CRLF = {
    "it fails when lines end in CRLF, as they do in this file, and is right with LF.$1",
    "这个文件的行尾是 CRLF，程序因此出错；换成 LF 就对了。$1"};
static const Sentence READS_THE_CR = {
    " Does reading by characters return the extra CR?",
    "是不是逐个字符读入时读到了多出的 CR？"};
static const Sentence ROOM_FOR_CR = {
    " That input has a side of $1. Has each row room for the extra CR?",
    "这组数据的边长是 $1。每一行给多出的 CR 留位置了吗？"};
static const Sentence FAILS_UNENDED = {
    "the last line of this file has no line end (no final newline), and with one it is right.",
    "这个文件的最后一行没有换行符，补上就对了。"};
static const Sentence FAILS_AS_SAVED = {
    "this file has extra blanks or empty lines, or lacks LF line ends. With one row a line and nothing else, it is right.",
    "这个文件有多余的空格或空行，或者缺少 LF 换行。整理成每行恰好一排格子，程序就对了。"};

/* Printing */
static const Sentence SILENT = {
    "it prints nothing on this input.",
    "程序在这组数据上没有任何输出。"};
static const Sentence STOPS_EARLY = {
    "it prints only $1 of the $2 lines of the answer.",
    "答案应有 $2 行，程序只输出了 $1 行。"};
static const Sentence FLOODS = {
    "it keeps printing, and was stopped after $1 MB.",
    "程序不停地输出，到 $1 MB 时被终止。"};
static const Sentence ONLY_EXIT_STATUS = {
    "the answer here is right, but the exit status is $1.$2",
    "这组数据的答案是对的，但退出码是 $1。$2"};
static const Sentence RETURN_0 = {" Does `main` end with `return 0`?", "`main` 是以 `return 0` 结束的吗？"};
static const Sentence ONLY_LETTER_CASE = {
    "only the letter case differs here: it prints `$1` for `$2`.",
    "这组数据只有大小写不对：输出了 `$1`，应为 `$2`。"};
static const Sentence ONLY_SPACING = {
    "only blanks or line breaks differ here: line $1 is `$2`, not `$3`.",
    "这组数据只有空格或换行不对：第 $1 行是 `$2`，应为 `$3`。"};
static const Sentence ONLY_WIDTH = {
    "`$1` is a full-width character; the answer has `$2`.",
    "`$1` 是全角字符，答案里是半角的 `$2`。"};
static const Sentence EXTRA_LINE = {
    "the answer here is right, but it also prints the line `$1`.",
    "这组数据的答案是对的，但多输出了一行 `$1`。"};
static const Sentence PROMPT = {
    "the answer here is right, but `$1` stands before it. Print nothing but the answer.",
    "这组数据的答案是对的，但前面多了 `$1`。除了答案不要输出别的。"};

/* Experiments */
static const Sentence AND = {"$1 and $2", "$1、$2"};
static const Sentence BREAKS = {"$1. On a case of this rule, $2.", "$1。在针对这条规则的数据上，$2。"};
static const Sentence VARIES = {
    "two runs on this input printed different things.$1",
    "同一组数据两次运行的输出不同。$1"};
static const Sentence UNSET = {" Has a variable no value?", "是不是有变量没有赋初值？"};
static const Sentence KEEPS_STATE = {
    "each case is right alone, but not together: something is kept between cases. Is a variable "
    "not cleared, or input left unread?",
    "每组数据单独运行都对，放在一起就错：上一组留下了东西。是不是有变量没有清空，或者输入没有读完？"};
static const Sentence FAILS_WHEN_LARGE = {
    "it is right on our cases with a side of up to $1, and fails on one with a side of $2.",
    "边长不超过 $1 的测试点都对，而一组边长为 $2 的数据出错。"};
static const Sentence ARRAYS_TOO_SMALL = {"$1 Are its arrays large enough?", "$1数组开得够大吗？"};

/* Limits, and failures that are only described */
static const Sentence SLEEPS = {
    "it was stopped while it waited, doing no work. Does it sleep or wait for a key?",
    "程序一直在等待，没有计算，因此被终止。是不是在休眠或等待按键？"};
static const Sentence SLOW_WHEN_LARGE = {
    "it is right on the cases run with up to $1 cells in a grid, and too slow on one with $2.",
    "已运行的测试点中，格子数不超过 $1 的都对，而一组有 $2 个格子的数据超时。"};
static const Sentence SAME_WORK_AGAIN = {
    "$1 Is the same work done again for each cell?",
    "$1是不是对每个格子都重复做了同样的工作？"};
static const Sentence SLOW_WHEN_SMALL = {
    "it runs out of time even on input this small. Does a loop or a search never end?",
    "这么小的数据也超时。是不是有循环或搜索停不下来？"};
static const Sentence USES_MEMORY = {
    "it uses $1 MB of memory or more, and the limit is $2 MB.",
    "至少用了 $1 MB 内存，而限制是 $2 MB。"};
static const Sentence HUGE_ARRAYS = {
    "its global arrays take $1 MB, and the limit is $2 MB.",
    "全局数组共占 $1 MB，而限制是 $2 MB。"};
static const Sentence REFUSED_MEMORY = {
    "it asked for more memory than it could get. The limit is $1 MB.",
    "申请的内存超出了能得到的。限制是 $1 MB。"};
static const Sentence NOT_FOUND = {"not found. Here $1.", "未找到。在这组数据上，$1。"};
static const Sentence OUT_OF_SECONDS = {"it runs out of time", "程序超时"};
static const Sentence OUT_OF_MEGABYTES = {"it runs out of memory", "程序超出内存限制"};
static const Sentence EXITS = {"it ends with exit status $1", "程序的退出码是 $1"};
static const Sentence CRASHES = {"it crashes: $1", "程序崩溃了：$1"};
static const Sentence LINE_DIFFERS = {
    "line $1 of its output is `$2`, not `$3`",
    "输出的第 $1 行是 `$2`，应为 `$3`"};
static const Sentence CELL_DIFFERS = {
    "row $1, column $2 of its output is `$3`, not `$4`",
    "输出的第 $1 行第 $2 列是 `$3`，应为 `$4`"};

/* What passes here and may fail on a judge */
static const Sentence OTHER_STANDARD = {
    "choose $1 on the judge: it does not compile as $2 ($3).",
    "提交时请选 $1：按 $2 编译不能通过（$3）。"};
static const Sentence NOT_C99 = {
    "it was built as $1, since it does not compile as $2, which Luogu uses ($3).",
    "这里是按 $1 编译的，因为按洛谷使用的 $2 编译不能通过（$3）。"};
static const Sentence NOT_MAIN = {
    "a judge wants `class Main` and no `package` line; this is `$1`.",
    "评测机要求 `class Main`，并且不能有 `package` 行；这里是 `$1`。"};
static const Sentence PRAGMA = {
    "$1: Luogu refuses `#pragma GCC optimize` and the `optimize` attribute.",
    "$1：洛谷不接受 `#pragma GCC optimize` 和 `optimize` 属性。"};
static const Sentence SYSTEM = {
    "$1: some judges end the run at a call of `system`.",
    "$1：有些评测机遇到 `system` 调用会终止程序。"};
static const Sentence TRAILING_BLANK = {
    "it prints a blank at a line's end, which some judges call a presentation error.",
    "行末多输出了空格，有些评测机会判为格式错误（PE）。"};
static const Sentence WRITES_ERRORS = {
    "it writes to standard error, which some judges call a runtime error.",
    "程序向标准错误输出了内容，有些评测机会判为运行错误（RE）。"};
static const Sentence OVER_REAL_LIMITS = {
    "it needed more than $1 s or $2 MB here, which is all that this judge gives any language.",
    "程序在这里超出了 $1 秒或 $2 MB，而这个评测机对所有语言都只给这么多。"};
static const Sentence FAILS_A_PAIR = {
    "it gets $1 on $2. Run `make judge`.",
    "在 $2 上得到 $1。请运行 `make judge`。"};
static const Sentence BREAKS_ON_CRLF = {
    "it gets $1 when lines end in CRLF, as in some judge data: $2.$3",
    "行尾是 CRLF 时得到 $1，有些评测数据就是这样：$2。$3"};
static const Sentence NEEDS_FINAL_NEWLINE = {
    "it gets $1 when the last line has no line end (no final newline): $2.",
    "最后一行没有换行符时得到 $1：$2。"};
static const Sentence BREAKS_ON_PIPE = {
    "it gets $1 when its input comes through a pipe, as it may on a judge: $2.",
    "输入来自管道时得到 $1，评测机有可能这样给数据：$2。"};

/* clang-format on */

#endif

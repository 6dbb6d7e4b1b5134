/* The words of a report, but for causes and warnings. Labels, verdicts and totals are not here:
 * scripts read them, so they are the same in every language. */
#ifndef MESSAGES_H
#define MESSAGES_H

#include "text.h"

/* clang-format off */

/* The heading, and the end */
static const Sentence JUDGING = {"Judging $1 ($2)", "正在评测 $1（$2）"};
static const Sentence JUDGING_OURS = {
    "No SOL is given: judging our own solver, src/$1.c (C)",
    "没有指定 SOL，评测的是本项目自己的解答 src/$1.c（C）"};
static const Sentence LIMITS = {"$1. Limits: $2 s$3, $4 MB$5.", "$1。限制：$2 秒$3，$4 MB$5。"};
static const Sentence HEAP_LIMITS = {
    "$1. Limits: $2 s$3, $4 MB of heap$5.",
    "$1。限制：$2 秒$3，堆内存 $4 MB$5。"};
static const Sentence ASSUMED = {" (assumed)", "（假定值）"};
static const Sentence WITH_ALLOWANCE = {" (with the usual allowance)", "（已按惯例放宽）"};
static const Sentence CASES_NOT_RUN = {
    "Stopped after the second time-out. Cases not run: $1.",
    "第二次超时后停止评测，还有 $1 个测试点没有运行。"};
static const Sentence SAVED_AS = {
    "This input gets $1, and is saved as $2.",
    "这组数据的结果是 $1，已保存为 $2。"};
static const Sentence NO_SANITIZERS = {
    "the search for a bad index, since this compiler has no working sanitizers.",
    "没有检查下标越界，因为这个编译器的运行时检查（sanitizer）不可用。"};
static const Sentence NO_CHECKED_BUILD = {
    "the search for a bad index, since this file does not build with run-time checks on.",
    "没有检查下标越界，因为打开运行时检查后，这个文件编译不过。"};
static const Sentence WAS_OURS = {
    "this was our own solver, not yours. For yours, add SOL=yourfile.c, with SOL in capitals.",
    "以上评测的是本项目自己的解答，不是你的程序。要评测你的程序，请加上 SOL=你的文件.c（SOL 要大写）。"};

/* One case */
static const Sentence TIME_LIMIT_IS = {"the limit is $1 s", "时间限制是 $1 秒"};
static const Sentence STOPPED_ASLEEP = {
    "stopped asleep; the limit is $1 s",
    "程序在等待中被终止；时间限制是 $1 秒"};
static const Sentence TOOK_MEMORY = {
    "took $1 MB; the limit is $2 MB",
    "占用了 $1 MB；内存限制是 $2 MB"};
static const Sentence STOPPED_AT_MEMORY = {
    "stopped at $1 MB; the limit is $2 MB",
    "占用 $1 MB 时被终止；内存限制是 $2 MB"};
static const Sentence GOT_NO_MORE_MEMORY = {
    "took $1 MB and could not get more; the limit is $2 MB",
    "占用 $1 MB 后申请不到更多内存；内存限制是 $2 MB"};
static const Sentence ARRAYS_TAKE = {
    "its global arrays take $1 MB; the limit is $2 MB",
    "全局数组共占 $1 MB；内存限制是 $2 MB"};
static const Sentence EXIT_STATUS = {"exit status $1", "退出码 $1"};
static const Sentence STOPPED_PRINTING = {"stopped after $1 MB of output", "输出到 $1 MB 时被终止"};
static const Sentence POSITION = {"line $1, column $2", "第 $1 行第 $2 列"};
static const Sentence IS_NOTHING = {"(nothing)", "（空）"};
static const Sentence WINDOW = {
    "$1 lines, up to $2 wide. Lines $3 to $4, from column $5:",
    "共 $1 行，最宽 $2 列。以下是第 $3 至 $4 行，从第 $5 列起："};
static const Sentence MANY_CASES = {
    "$1 cases, too many to show.",
    "共 $1 组，太多，不在这里列出。"};

/* After the cause in a folder's row */
static const Sentence ON_THE_CASE = {"$1 (The case: $2.)", "$1（这组数据是 $2）"};
static const Sentence ON_ANOTHER_CASE = {
    "$1 (The case: one that we made, shown when this file is judged alone. It also fails $2.)",
    "$1（未通过的测试点之一：$2。上述例子是我们构造的，单独评测该文件即可查看）"};

/* make stress and make data */
static const Sentence ROUNDS_AGREE = {"$1 of $2 rounds agree", "共 $2 轮，前 $1 轮结果一致"};
static const Sentence NO_DIFFERENCE = {
    "No difference from the reference on seeds $1 to $2.",
    "随机种子 $1 至 $2 的结果都与参考解答一致。"};
static const Sentence SEED_FAILS = {"Seed $1 fails.", "随机种子 $1 的数据出错。"};
static const Sentence SEED_IS_SHRUNK = {
    "Seed $1 fails. Shrinking it...",
    "随机种子 $1 的数据出错，正在缩小……"};
static const Sentence STOPPED_SHRINKING = {
    "Stopped shrinking after $1 seconds; a smaller case may exist.",
    "缩小数据用了 $1 秒，已停止；可能还有更小的出错数据。"};
static const Sentence FIND_IT_AGAIN = {
    "The input is saved as $1. To find it again:",
    "这组数据已保存为 $1。要复现，请运行："};
static const Sentence WROTE_PAIRS = {"Wrote $1 pairs to $2/", "已把 $1 对输入输出文件写入 $2/"};

/* Files */
static const Sentence NOT_ALLOWED = {
    "$1, which the statement does not allow. At $2.",
    "$1 不符合题目的输入要求。$2。"};
static const Sentence MISREAD = {"line $1: expected $2, found $3", "第 $1 行应为$2，实际是 $3"};
static const Sentence A_COUNT = {"the number of cases ($1 to $2)", "数据组数（$1 至 $2）"};
static const Sentence A_SIZE = {"a size ($1 to $2)", "边长（$1 至 $2）"};
static const Sentence A_ROW = {
    "a row of $1 cells, with no blanks",
    "连续的 $1 个格子（中间没有空格）"};
static const Sentence A_CELL = {"one of $1 in column $2", " $1 中的字符（第 $2 列）"};
static const Sentence NOTHING_MORE = {"nothing after the last case", "空（最后一组数据已经结束）"};
static const Sentence END_OF_INPUT = {"the end of the input", "输入的末尾"};
static const Sentence OTHER_ANSWER = {
    "line $1 of $2 is `$3`, but our answer is `$4`. Ours is used.",
    "$2 的第 $1 行是 `$3`，而我们的答案是 `$4`。以我们的答案为准。"};
static const Sentence IN_THE_WAY = {
    "$1 is in the way, and is kept, since $2. Move the whole folder $3 elsewhere, and try again.",
    "$1 占用了要写入的位置，$2，所以没有覆盖。请把整个文件夹 $3 移到别处后重试。"};
static const Sentence GOES_BESIDE = {
    "$1 is kept, since $2. Ours goes beside it.",
    "$1 没有被覆盖，因为$2。我们的文件另存在它旁边。"};
static const Sentence WAS_CHANGED = {"it was changed after we saved it", "它在保存之后被改动过"};
static const Sentence HAS_NO_RECORD = {"we cannot tell whose it is", "无法确定它是谁写的"};
static const Sentence IS_THE_CASE = {
    "it holds the input given as CASE",
    "它就是这次用 CASE 指定的数据"};
static const Sentence TOOL_FAILED = {
    "$1 $2 failed. Is the disk full?",
    "$1 $2 运行失败。是不是磁盘满了？"};

/* clang-format on */

#endif

/* The text after `Cause:` and `Warning:`. A sentence must be true of any program that gets it: it
 * says what a run or a compiler showed, and puts a guess about the code as a question. Those about
 * a problem's own rules stand in its statement. */
#ifndef SENTENCES_H
#define SENTENCES_H

#include "../text.h"

/* clang-format off */

/* Joining */
static const Sentence AT_LINE = {"$1: $2: `$3`", "$1：$2：`$3`"};
static const Sentence IN_LINE = {"$1: `$2`: $3", "$1：`$2`：$3"};
static const Sentence THEN = {"$1 $2", "$1$2"};
static const Sentence THEN_A_NEW_ONE = {"$1. $2", "$1。$2"};
static const Sentence BLANK = {"$1 $2", "$1 $2"};
static const Sentence COMMA = {"$1, $2", "$1、$2"};
static const Sentence SEMICOLON = {"$1; $2", "$1；$2"};
static const Sentence AND = {"$1 and $2", "$1和$2"};

/* A line of the source. The build with sanitizers is not the one that was judged. */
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
static const Sentence OUTSIDE_STRING = {"an index is outside a string", "字符串的下标越界"};
static const Sentence PAST_CONTAINER = {
    "an index is outside a vector or another container",
    "vector 等容器的下标越界"};
static const Sentence USES_EMPTY = {
    "it takes an element from an empty container",
    "从空的容器里取元素"};
static const Sentence WRITES = {"writes", "写入"};
static const Sentence READS = {"reads", "读取"};
static const Sentence PAST_THE_END = {"it $1 past the end of `$2`", "$1 `$2` 时越过了它的末尾"};
static const Sentence OUTSIDE_AN_ARRAY = {"it $1 outside an array", "$1数组时越界"};
static const Sentence NO_ROOM = {
    "Is there room for the whole string, and the `'\\0'` after it?",
    "数组放得下整个字符串和它末尾的 `'\\0'` 吗？"};
static const Sentence WIDTH_TOO_LARGE = {
    "the width in the format allows a longer string than the array has room for",
    "格式串里的宽度偏大，允许读入的字符串比数组能放下的还长"};
static const Sentence ROOM_BEFORE_WIDTH = {
    "Is there room for the longest string that the input may have, and the `'\\0'` after it? If not, enlarge the array first. Then make the width at least 1 less than that room.",
    "数组放得下输入里可能出现的最长字符串和它末尾的 `'\\0'` 吗？如果放不下，请先把数组开大；确定放得下之后，再让宽度比可用的长度至少小 1。"};
static const Sentence NO_TERMINATOR = {
    "Does the string lack its `'\\0'`?",
    "字符串末尾是不是少了 `'\\0'`？"};
static const Sentence DIVIDES_BY_ZERO = {"it divides by 0", "除数为 0"};
static const Sentence STACK_OVERFLOWS = {
    "with run-time checks on, the stack overflows",
    "打开运行时检查后，在这里栈溢出"};
static const Sentence TOO_DEEP = {
    "Does a recursion never end, or is a local array huge?",
    "是不是递归停不下来，或者局部数组太大？"};
static const Sentence BAD_ADDRESS = {"it uses an invalid address", "访问了无效的地址"};
static const Sentence ABORTS = {
    "with run-time checks on, it aborts",
    "打开运行时检查后，程序在这里中止"};
static const Sentence ABORTS_AFTER = {
    "with run-time checks on, it aborts after the message \"$1\"",
    "打开运行时检查后，程序在这里中止，最后的提示是“$1”"};
static const Sentence CHECK_REPORTS = {"a run-time check reports \"$1\"", "运行时检查报告“$1”"};
static const Sentence WITH_CRLF_AT = {
    "when lines end in CRLF, as from Windows, each row has an unseen CR (`\\r`) more. We tried that at a side of $1: $2",
    "行尾是 Windows 的 CRLF 时，每行末尾会多一个不可见字符 CR（`\\r`）。我们把边长为 $1 的数据改成这种行尾后再测：$2"};
static const Sentence GUESS = {
    "only the compiler's guess, which no run bore out: $1",
    "只是编译器的猜测，运行时未得到证实：$1"};
static const Sentence BORNE_OUT = {
    "$1. Built in another way, it is right here.",
    "$1。我们换一种方式编译后再测，程序能通过这组数据。"};
static const Sentence DEPENDS_ON_BUILD = {
    "it is right here when built in another way. Has a local variable no value, or a string no `'\\0'`? Is an index outside its array? Is memory from `malloc` or `new` read before it is set?",
    "我们换一种方式编译后再测，程序能通过这组数据。是不是有局部变量没有赋初值、字符串少了 `'\\0'`，或者下标越界？用 `malloc` 或 `new` 申请的内存，是不是没有初始化就用了？"};

/* After an exception */
static const Sentence TEXT_AS_NUMBER = {
    "Text and numbers are mixed up here. Does the text come from `input()`, and need `int(...)`?",
    "这里把字符串和数字混用了。这个字符串是不是来自 `input()`，还没有用 `int(...)` 转换？"};
static const Sentence NOT_A_NUMBER = {
    "Text that is not one number is read as one. Is the input read in the order that it comes?",
    "把不是一个数字的内容当成数字来读了。读入的顺序和输入格式一致吗？"};
static const Sentence BAD_COUNT_OF_VALUES = {
    "There are more or fewer values than variables. Does the line that is read hold what it expects?",
    "值的个数和变量的个数不一致。读到的这一行，是程序以为的那一行吗？"};
static const Sentence BAD_PLACE = {
    "An index is out of range. Is it tested against both ends before it is used?",
    "下标越界。使用下标之前，上下界都判断了吗？"};
static const Sentence NO_MORE_INPUT = {
    "There is nothing left to read or take. Does it read more than the input has, or take from an empty queue?",
    "已经没有内容可以读取了。是不是读的比输入给的多，或者从空队列里取了元素？"};
static const Sentence NO_OBJECT = {
    "A value is `null` here. Was it never made, or had the input ended?",
    "这里用到了 `null`。是不是对象还没有创建，或者输入已经读完？"};
static const Sentence FIXED_TEXT = {
    "A string cannot be changed. Should it be `list(...)`?",
    "字符串不能修改。是不是应该先用 `list(...)` 转换？"};
static const Sentence RECURSES_TOO_DEEP = {
    "The recursion goes deeper than is allowed. Is each cell marked before the search goes on from it?",
    "递归的深度超出了限制。继续往下搜索之前，给当前格子做标记了吗？"};
static const Sentence PYTHON_2 = {
    "Python 3 has `input` for `raw_input`, `range` for `xrange`, `queue` for `Queue`, and `print(...)` with brackets. Was this written for Python 2?",
    "在 Python 3 里，`raw_input` 要写成 `input`，`xrange` 要写成 `range`，`Queue` 模块改叫 `queue`，`print` 要加括号。这段代码是不是按 Python 2 写的？"};
static const Sentence NO_MODULE = {
    "Is the module misspelt, or not installed here? If a judge may lack it too, can the standard library do instead?",
    "是不是模块名拼错了，或者这台电脑上没有安装？评测机上也未必有，能不能只用标准库？"};
static const Sentence NOT_IN_MODULE = {
    "Is that name misspelt, or does it belong to another module?",
    "是不是名字拼错了，或者它不在这个模块里？"};
static const Sentence NO_MORE_MEMORY = {"It could not get the memory.", "申请不到所需的内存。"};
static const Sentence WHAT_VALUES = {
    "What values does this line get on that input?",
    "在这组数据上，这一行用到的变量各是什么值？"};

/* Compiling */
static const Sentence IS_EMPTY = {
    "the file is empty. Was it saved?",
    "这个文件是空的。是不是没有保存？"};
static const Sentence NO_SEMICOLON = {
    "Is a `;` missing on this line or the one before?",
    "是不是这一行或上一行少了分号 `;`？"};
static const Sentence NO_BRACE = {
    "Is a `}` missing here or further up?",
    "是不是这里或前面少了右花括号 `}`？"};
static const Sentence NO_BRACKET = {"Is a `)` missing?", "是不是少了右括号 `)`？"};
static const Sentence NO_COLON = {"Is a `:` missing?", "是不是少了冒号 `:`？"};
static const Sentence BAD_SYNTAX = {
    "Is a `:`, a `,` or a bracket missing, on this line or the one before?",
    "是不是这一行或上一行少了冒号、逗号或括号？"};
static const Sentence ELIF = {"Was Python's `elif` meant?", "是不是想写 Python 的 `elif`？"};
static const Sentence IN_WORDS = {
    "Was `and`, `or` or `not` meant, which Python has for `&&`, `||` and `!`?",
    "是不是应该用 Python 的 `and`、`or`、`not` 代替 `&&`、`||`、`!`？"};
static const Sentence NO_INCREMENT = {
    "Was `+= 1` or `-= 1` meant, which Python has for `++` and `--`?",
    "是不是应该用 Python 的 `+= 1`、`-= 1` 代替 `++`、`--`？"};
static const Sentence WAS_EQUALS_MEANT = {"Was `==` meant?", "是不是想写 `==`？"};
static const Sentence UNDECLARED = {
    "This name is not known here. Is it misspelt, or is its declaration, `#include` or `import` missing?",
    "这里用到了没有声明的名字。是不是拼错了，或者少了声明、`#include` 或 `import`？"};
static const Sentence UNDEFINED = {
    "The linker finds no definition of this name. Is it misspelt?",
    "链接器找不到这个名字的定义。是不是拼错了？"};
static const Sentence NO_NAMESPACE = {
    "Does this name need `std::` before it, or is `using namespace std;` missing?",
    "是不是这个名字前面少了 `std::`，或者漏写了 `using namespace std;`？"};
static const Sentence IN_MATHS = {
    "The maths library already has the name `$1`. Can yours have another?",
    "数学库里已经有一个叫 `$1` 的函数。给你的变量换个名字试试？"};
static const Sentence INT_MAIN = {"Should it be `int main`?", "是不是应该写成 `int main`？"};
static const Sentence NAME_TAKEN = {
    "Does the library, or another line, have this name already? Can yours have another?",
    "是不是和标准库或前面的代码重名了？换个名字试试？"};
static const Sentence NO_SUCH_HEADER = {
    "Is the name misspelt, or is it a file of your own, which a judge would not have either?",
    "是不是文件名拼错了，或者包含了自己的文件（评测机上也不会有）？"};
static const Sentence NOT_ASSIGNABLE = {
    "What stands left of `=` cannot be given a value. Was `==` meant?",
    "`=` 的左边不能被赋值。是不是想写 `==`？"};
static const Sentence BAD_INDENT = {
    "The indentation is wrong. Do the lines of a block start alike, with no tabs among blanks?",
    "缩进有误。同一层的各行对齐了吗？是不是混用了 Tab 和空格？"};
static const Sentence FIRST_ERROR = {
    "This is the first error; later ones may only follow from it. What is amiss on this line, or the one before?",
    "这是第一处编译错误，后面的错误可能都由它引起。这一行或上一行哪里写错了？"};
static const Sentence NEEDS_HEADER = {
    "`$1` needs `#include <$2>`, or Luogu's GCC refuses it",
    "`$1` 需要 `#include <$2>`，否则在洛谷的 GCC 上编译不过"};
static const Sentence UNDECLARED_CALL = {
    "`$1` is called before any declaration of it, which Luogu's GCC refuses",
    "调用 `$1` 之前没有它的声明，在洛谷的 GCC 上编译不过"};
static const Sentence NEW_GCC_REFUSES = {
    "Luogu's GCC refuses this: \"$1\"",
    "在洛谷的 GCC 上编译不过：“$1”"};
static const Sentence WINDOWS_ONLY = {
    "`$1` comes with Windows compilers only, and the judges run Linux. Can it go, or give way to something standard?",
    "`$1` 只有 Windows 上的编译器才有，而评测机用的是 Linux。能不能删掉它，或者换成标准的写法？"};
static const Sentence IS_CPP = {
    "it does not compile as C, but does as C++. Should its name end in `.cpp`?",
    "按 C 编译不过，按 C++ 就能通过。文件名是不是应该以 `.cpp` 结尾？"};
static const Sentence NO_MAIN = {
    "it has no `main` to start from. Is the name misspelt?",
    "找不到程序的入口 `main`。是不是拼错了？"};
static const Sentence ODD_MAIN = {
    "its `main` is not `public static void main(String[] args)`, which Java 8 and 21, as on Luogu, need. Is a word of that missing?",
    "`main` 没有写成 `public static void main(String[] args)`，而洛谷的 Java 8 和 21 要求这样写。是不是少写了其中某个词？"};
static const Sentence TOO_LARGE_TO_LINK = {
    "its global arrays are too large to build. Does a size have too many digits?",
    "全局数组太大，无法编译链接。是不是数组大小多写了几位？"};

/* Look-alikes: what each looks like, and then what a trial showed of all together */
static const Sentence WIDE_IN_CODE = {
    "the Chinese `$1` on line $2 only looks like `$3`",
    "第 $2 行的 `$1` 是中文字符，只是形似 `$3`"};
static const Sentence LIKE_A_BLANK = {
    "`$1` ($3) on line $2 only looks like a blank",
    "第 $2 行的 `$1`（$3）只是形似空格"};
static const Sentence LIKE_A_MINUS = {
    "`$1` ($3) on line $2 only looks like `-`",
    "第 $2 行的 `$1`（$3）只是形似 `-`"};
static const Sentence HAS_NO_WIDTH = {
    "`$1` ($3) on line $2 is invisible (to replace it, delete it)",
    "第 $2 行的 `$1`（$3）是看不见的字符（替换时直接删掉）"};
static const Sentence SO_MANY_TIMES = {"$1 (the code has it $2 times)", "$1（代码里共 $2 处）"};
static const Sentence AND_OTHERS = {"$1; and there are others", "$1；此外还有别的"};
static const Sentence TWINS_COMPILE = {
    "With each such character that we found outside strings and comments replaced by the ASCII that it looks like, the file compiles.",
    "我们把在字符串和注释之外找到的这类字符换成对应的英文（半角）字符后，就能通过编译。"};
/* The trial takes one standard and one file name, so its failure may not be the source's. Nor does
 * it replace all: what follows a curly quote may be taken for a string or a comment. */
static const Sentence TWINS_LOSE_AN_ERROR = {
    "When we tried ASCII for each such character that we found outside strings and comments, an error went away, though others may remain. $1",
    "我们把在字符串和注释之外找到的这类字符换成英文字符再编译，原来的错误至少消失了一处，但可能还有别的错误。$1"};
static const Sentence ONLY_CLANG = {
    "Clang takes such a character for a blank. GCC, which the judges use, does not, and may refuse the file. Replace each with an ordinary blank.",
    "Clang 会把这类字符当作空格，但评测机用的 GCC 不会，提交后可能编译不过。请把它们全部换成半角空格。"};
static const Sentence NOT_ASCII = {
    "this line has Chinese or other text that is not ASCII, outside strings and comments",
    "这一行在字符串和注释之外有汉字或其他非 ASCII 字符"};
static const Sentence USE_BLANKS = {
    "Replace each that looks like a blank with an ordinary blank.",
    "请把形似空格的字符都换成普通的半角空格。"};
static const Sentence DELETE_THEM = {"Delete each of them.", "请把这些字符都删掉。"};
static const Sentence CODE_OR_REMARK = {
    "If this is code, type it again in English mode; if it is a remark, start the remark with `$1`.",
    "如果写的是代码，请切换到英文输入法重新输入；如果是注释，请在注释的开头加上 `$1`。"};

/* A slip that is seen in the source, the edit that mends it, and what that did */
static const Sentence ASSIGNS = {
    "a condition has `=`, which assigns, where `==` would compare",
    "条件里写的是赋值的 `=`，不是比较的 `==`"};
static const Sentence WITH_EQUALS = {"`==` in each such condition", "把这样的条件都改用 `==`"};
static const Sentence NO_AMPERSAND = {
    "`scanf` is given a variable without the `&` for its address",
    "传给 `scanf` 的变量前面少了取地址的 `&`"};
static const Sentence WITH_AMPERSAND = {"`$1`", "改成 `$1`"};
static const Sentence UNSYNCED = {
    "with `sync_with_stdio` turned off, `cin` and `cout` do not keep in step with C's functions, such as `scanf` and `printf`, and the program uses both kinds",
    "关闭 `sync_with_stdio` 后，`cin`、`cout` 就不能和 `scanf`、`printf` 等 C 函数混用，而程序里两种都用了"};
static const Sentence WITH_SYNC = {
    "`true` in that call (the same as removing it)",
    "把这个调用的参数改成 `true`（相当于删掉它）"};
static const Sentence VOID_MAIN = {
    "`void main` can leave the exit status to chance, and most judges take any but 0 for a runtime error",
    "`void main` 可能使退出码不确定，而多数评测机会把非 0 的退出码判为运行错误（RE）"};
static const Sentence WITH_INT_MAIN = {"`int main`", "改成 `int main`"};
static const Sentence SHARES_ROWS = {
    "`[[...]] * n` makes every row one and the same list",
    "`[[...]] * n` 得到的每一行都是同一个列表"};
static const Sentence WITH_OWN_ROWS = {
    "`[[...] for _ in range(n)]` for each such list",
    "把这样的列表都换成 `[[...] for _ in range(n)]`"};
static const Sentence NEXT_LINE = {
    "`nextLine` follows `nextInt`, which leaves the rest of the number's line unread",
    "`nextLine` 跟在 `nextInt` 之后，而 `nextInt` 不会读掉数字那一行剩下的部分"};
static const Sentence WITH_NEXT = {
    "`next` for each such `nextLine`",
    "把这样的 `nextLine` 都换成 `next`"};
static const Sentence COMPARES_OBJECTS = {
    "`==` and `!=` ask whether two strings are one object, where `equals` compares their text",
    "`==` 和 `!=` 比较的是两个字符串是否为同一个对象，比较内容要用 `equals`"};
static const Sentence WITH_JAVA_EQUALS = {
    "`a.equals(b)` or `!a.equals(b)` for each such comparison",
    "把这样的比较都改成 `a.equals(b)` 或 `!a.equals(b)`"};
static const Sentence PLAIN_INLINE = {
    "this line has `inline` without `static`, which in C can make a call fail to link, or reach a library function of the same name",
    "这一行写了 `inline` 却没有 `static`，在 C 语言里，这种写法有可能导致链接失败，或者误调用同名的库函数"};
static const Sentence WITHOUT_INLINE = {"each such `inline` deleted", "把这样的 `inline` 都删掉"};
static const Sentence ON_LINES = {"$1. Lines $2 each have this", "$1。第 $2 行都有这种写法"};
static const Sentence ONLY_THERE = {"$1 (but on no other line)", "$1（没有提到的行不要改）"};
static const Sentence TRY_THE_CURE = {"Try $1.", "建议$1。"};
static const Sentence TRY_IT_WITH = {"Try it with $1.", "建议$1。"};
static const Sentence IF_COMPARING = {
    "If a comparison was meant, try $1.",
    "如果本意是比较，建议$1。"};
static const Sentence IF_MIXING = {
    "If both kinds read, or both print, try $1.",
    "如果两种都用来读入，或者都用来输出，建议$1。"};
static const Sentence IF_ROWS_DIFFER = {
    "If the rows are to change one by one, try $1.",
    "如果各行需要分别修改，建议$1。"};
static const Sentence IF_READING_A_ROW = {
    "If it was meant to read a row of the grid, try $1.",
    "如果本意是读入一行格子，建议$1。"};
static const Sentence IF_COMPARING_TEXT = {
    "If their text was meant, try $1.",
    "如果本意是比较内容，建议$1。"};
static const Sentence ONE_LINE_MENDS = {
    "$1. With $2 it is right here.",
    "$1。$2，程序就能通过这组数据。"};
static const Sentence ALL_LINES_MEND = {
    "$1. With $2, and all those lines changed alike, it is right here.",
    "$1。$2，并且这几行都照此修改，程序就能通过这组数据。"};
static const Sentence THEN_COMPILES = {"$1. With $2 it compiles.", "$1。$2，就能通过编译。"};

/* Reading */
static const Sentence USES_FILES = {
    "$1 opens a named file, and through its files it is right here. A judge uses standard input and output. Is that call left from testing?",
    "$1 打开了文件，改从文件读写时这组数据能通过，但评测机用的是标准输入输出。是不是忘了删掉调试用的这条语句？"};
static const Sentence OPENS_A_FILE = {
    "$1 has a call that opens a named file. A judge uses standard input and output.",
    "$1 有一条打开文件的语句，而评测机用的是标准输入输出。"};
static const Sentence TAKES_END_OF_NUMBER = {
    "it is right here without the line end after a number. Does it take that line end for a cell or a row?",
    "我们去掉数字后面的换行符再测，程序能通过这组数据。是不是把这个换行符当成了一个格子或一行？"};
static const Sentence TAKES_LINE_ENDS = {
    "it is right here with the line ends taken out. Does it take a line end for a cell?",
    "我们去掉换行符再测，程序能通过这组数据。是不是把换行符当成了格子？"};
static const Sentence ONLY_WITH_CRLF = {
    "it fails here with LF line ends, and is right with CRLF. Does it skip two characters at a line's end?",
    "这组数据的行尾是 LF 时程序出错；我们改成 CRLF 后再测，程序能通过。是不是在每行末尾固定跳过了两个字符？"};
static const Sentence FAILS_WITH_CRLF = {
    "it fails when lines end in CRLF, as they do in this file, and is right with LF. $1",
    "这个文件的行尾是 CRLF，程序出错；我们改成 LF 后再测，程序能通过。$1"};
static const Sentence ABOUT_CR = {
    "CR (`\\r`) is an unseen character that Windows puts before each line feed; reading each row as a word, by $1, skips it.",
    "CR（`\\r`）是 Windows 在每个换行符前多加的不可见字符，用 $1 按单词读入每一行就能跳过它。"};
static const Sentence READS_THE_CR = {
    "Does reading by characters return the CR?",
    "是不是逐个字符读入时读到了 CR？"};
static const Sentence KEEPS_THE_CR = {
    "Does the CR stay in a row that it reads?",
    "是不是 CR 留在了读入的那一行里？"};
static const Sentence ROOM_FOR_CR = {
    "That input has a side of $1. Has each row room for the CR?",
    "这组数据的边长是 $1。每一行给 CR 留位置了吗？"};
static const Sentence FAILS_UNENDED = {
    "the last line of this file has no line end (no final newline), and with one it is right. Does it wait for a line end, or always cut off the last character of a line?",
    "这个文件的最后一行没有换行符；我们补上后再测，程序能通过。是不是一定要读到换行符才停，或者总是去掉每行的最后一个字符？"};
static const Sentence FAILS_AS_SAVED = {
    "this file has extra blanks or empty lines, or lacks LF line ends. With one row a line and nothing else, it is right. Does it read by lines or characters, where reading by words would skip them?",
    "这个文件有多余的空格或空行，或者缺少 LF 换行；我们整理好格式后再测，程序能通过。是不是按行或按字符读入，没有跳过这些空白？"};

/* Printing */
static const Sentence SILENT = {
    "it prints nothing on standard output here.",
    "在这组数据上，程序的标准输出是空的。"};
static const Sentence INTO_A_FILE = {
    "Does a call that opens a named file ($1) send the answer to a file, or take the input from one?",
    "是不是打开文件的语句（$1）让答案写进了文件，或者让程序改从文件读入了？"};
static const Sentence UNFLUSHED = {"Is a writer never flushed?", "是不是输出之后没有调用 `flush`？"};
static const Sentence NEVER_PRINTS = {
    "Does it end, or skip its loop, before it gets to the printing?",
    "是不是还没执行到输出语句，程序就结束了或跳过了循环？"};
static const Sentence STOPS_EARLY = {
    "it prints only $1 of the $2 lines of the answer. Does a `return` or `break` leave the loop too soon, or is the count that it runs to wrong?",
    "答案应有 $2 行，程序只输出了 $1 行。是不是 `return` 或 `break` 提前结束了循环，或者循环的次数不对？"};
static const Sentence FLOODS = {
    "it keeps printing, and was stopped after $1 MB. Does a loop that prints never end?",
    "程序不停地输出，到 $1 MB 时被终止。是不是带输出的循环停不下来？"};
static const Sentence FILLS_A_FILE = {
    "it keeps writing to a named file, and was stopped after $1 MB. Does a loop never end?",
    "程序不停地写文件，写到 $1 MB 时被终止。是不是有循环停不下来？"};
static const Sentence ONLY_EXIT_STATUS = {
    "the answer here is right, but the exit status is $1.",
    "这组数据的答案是对的，但退出码是 $1。"};
static const Sentence RETURN_0 = {
    "Is it `int main`, and does that end with `return 0`?",
    "主函数写的是 `int main`，并且以 `return 0` 结束吗？"};
static const Sentence EXIT_0 = {
    "Does it call `exit` with something other than 0?",
    "是不是调用 `exit` 时给的参数不是 0？"};
static const Sentence ONLY_LETTER_CASE = {
    "only the letter case differs here: it prints `$1` for `$2`. Is the text in the program spelt as in the statement?",
    "这组数据只有大小写不对：输出了 `$1`，应为 `$2`。程序里的字符串和题目写得一模一样吗？"};
static const Sentence ONLY_PUNCTUATION = {
    "only the punctuation differs here: it prints `$1` for `$2`. Is the text in the program spelt as in the statement?",
    "这组数据只有标点不对：输出了 `$1`，应为 `$2`。程序里的字符串和题目写得一模一样吗？"};
static const Sentence ONLY_SPACING = {
    "only blanks or line breaks differ here: line $3 is `$1`, not `$2`. Does it print a blank or a line break too many, or too few?",
    "这组数据只有空格或换行不对：第 $3 行是 `$1`，应为 `$2`。是不是多输出或少输出了空格、换行？"};
static const Sentence ONLY_WIDTH = {
    "`$1` is a full-width character; the answer has `$2`.",
    "`$1` 是全角字符，答案里是半角的 `$2`。"};
static const Sentence TYPED_WIDE = {
    "Was it typed with a Chinese input method?",
    "是不是在中文输入法下打的？"};
static const Sentence ONLY_UNSEEN = {
    "only invisible bytes differ here: line $3 is `$1`, not `$2`. Does it print a cell that was never set, or a number as a character?",
    "这组数据只多了不可见的字节：第 $3 行是 `$1`，应为 `$2`。是不是输出了没有赋值的格子，或者把数字当成字符输出了？"};
static const Sentence ENDS_IN_ZERO = {
    "the answer here is right, but line $1 ends in an invisible byte 0.",
    "这组数据的答案是对的，但第 $1 行末尾多了一个看不见的字节 0。"};
static const Sentence BYTES_FOLLOW = {
    "bytes follow the right answer here: line $1 has `$2` too much.",
    "这组数据的正确答案后面还跟着别的字节：第 $1 行多了 `$2`。"};
static const Sentence ONE_TOO_FAR = {"Does a loop run one cell too far?", "是不是循环多走了一格？"};
static const Sentence ROWS_RUN_TOGETHER = {
    "Do the rows run together, because the array has no room for a `'\\0'` after each?",
    "是不是数组的每一行没给 `'\\0'` 留位置，几行连在一起输出了？"};
static const Sentence WHO_PRINTS = {"Which statement prints that?", "这些内容是哪条语句输出的？"};
static const Sentence EXTRA_LINE = {
    "its output here holds the lines of the answer, but it also prints the line `$1`. A judge takes nothing but the answer. Which statement prints that line?",
    "这组数据的输出包含答案的每一行，但还多输出了一行 `$1`。评测机只接受答案本身。这一行是哪条语句输出的？"};
static const Sentence PROMPT = {
    "the answer here is right, but `$1` stands before it. A judge takes nothing but the answer. Is that a prompt, or left from debugging?",
    "这组数据的答案是对的，但前面多了 `$1`。评测机只接受答案本身。是不是输出了提示语或调试信息？"};
static const Sentence FOREIGN = {
    "it prints `$1` here, which no answer holds: $2.",
    "程序在这组数据上输出了 `$1`，而$2。"};
static const Sentence PRINTS_OTHER = {
    "Is that a prompt, a slip in typing, or a mark or a number printed in place of the answer?",
    "这是不是提示语、笔误，或者把标记、数字当成答案输出了？"};

/* A probe: what it did, how that shows, and the statement's rule. Then the ways that it can face. */
static const Sentence BREAKS = {"$1 ($2). The rule: $3.", "$1（$2）。题目的规则：$3。"};
static const Sentence RIGHTWARD = {"right", "右侧"};
static const Sentence DOWNWARD = {"down", "下方"};
static const Sentence LEFTWARD = {"left", "左侧"};
static const Sentence UPWARD = {"up", "上方"};

/* Controls: tests that we ran, which nobody must take for repairs. Then what differs in them. */
static const Sentence ALSO_TRIED = {
    "We also tried this input $1, and it passed that.",
    "我们把这组数据$1后再测，程序能通过。"};
static const Sentence IN_THE_MIDDLE = {"with its pattern moved to the middle", "里的图案移到中间"};
static const Sentence IN_FIRST_ROW = {
    "with its pattern moved up to the first row",
    "里的图案移到最上面"};
static const Sentence IN_LAST_ROW = {
    "with its pattern moved down to the last row",
    "里的图案移到最下面"};
static const Sentence IN_FIRST_COLUMN = {
    "with its pattern moved left to the first column",
    "里的图案移到最左边"};
static const Sentence IN_LAST_COLUMN = {
    "with its pattern moved right to the last column",
    "里的图案移到最右边"};
static const Sentence IN_TOP_LEFT = {
    "with its pattern moved to the top-left corner",
    "里的图案移到左上角"};
static const Sentence IN_TOP_RIGHT = {
    "with its pattern moved to the top-right corner",
    "里的图案移到右上角"};
static const Sentence IN_BOTTOM_LEFT = {
    "with its pattern moved to the bottom-left corner",
    "里的图案移到左下角"};
static const Sentence IN_BOTTOM_RIGHT = {
    "with its pattern moved to the bottom-right corner",
    "里的图案移到右下角"};
static const Sentence WITH_A_BORDER = {"with a border of `$1` around it", "用 `$1` 围上一圈"};
static const Sentence IS_MIRRORED = {"mirrored, left for right", "左右翻转"};
static const Sentence IS_UPSIDE_DOWN = {"mirrored, top for bottom", "上下翻转"};
static const Sentence IS_TRANSPOSED = {"with rows for columns", "的行列互换"};
static const Sentence IS_RENAMED = {
    "with its letters renamed in reverse order",
    "里的字母倒序改名"};
static const Sentence PLACE_DIFFERS = {
    "The two runs differ in where the pattern stands. Do the loops and the bounds tests treat all rows and columns alike?",
    "两次测试的区别在于图案的位置。循环的范围和边界判断，对每一行、每一列都成立吗？"};
static const Sentence FACING_DIFFERS = {
    "The two runs differ in which way the pattern faces. Is one direction handled differently, does the order of the scan matter, or is something left over from an earlier search?",
    "两次测试的区别在于图案的朝向。是不是某个方向写得和别的不一样，结果受了扫描顺序的影响，或者上一次搜索留下的东西没有清空？"};
static const Sentence AXES_DIFFER = {
    "The two runs differ in what is a row and what a column. Are the two mixed up somewhere, or handled differently?",
    "两次测试的区别在于行和列。是不是有地方把行列写反了，或者两者的处理不一样？"};
static const Sentence NAMES_DIFFER = {
    "The two runs differ in the order of the letters. Does the search for one letter leave something that affects the next?",
    "两次测试的区别在于字母的先后。是不是搜索前一个字母时留下了东西，影响了后一个？"};

/* Other experiments */
static const Sentence VARIES = {
    "two runs on this input printed different things.",
    "同一组数据两次运行的输出不同。"};
static const Sentence UNSET = {"Has a variable no value?", "是不是有变量没有赋初值？"};
static const Sentence BY_CHANCE = {
    "Does it depend on chance, the time, or the order of a set?",
    "是不是结果依赖随机数、时间，或者集合的遍历顺序？"};
static const Sentence KEEPS_STATE = {
    "each of these cases is right alone, but not together. Is something kept between cases: a variable not cleared, cells of an earlier grid, or input left unread? Or does a case read too much, and take the start of the next?",
    "这几组数据单独运行都对，放在一起就错。是不是上一组留下了东西：变量没有清空、地图里残留着旧的格子，或者输入没有读完？还是上一组多读了字符，把下一组的开头也读走了？"};
static const Sentence FAILS_WHEN_LARGE = {
    "it is right on the cases run with a side of up to $1, and fails on one with a side of $2.",
    "已运行的测试点中，边长不超过 $1 的都对，而一组边长为 $2 的数据出错。"};
static const Sentence ARRAYS_TOO_SMALL = {"Are its arrays large enough?", "数组开得够大吗？"};
static const Sentence BOUND_TOO_LOW = {
    "Is a fixed size or bound in it too small for that?",
    "是不是某个写死的大小或上界不够用？"};

/* Limits, and failures that are only described */
static const Sentence SLEEPS = {
    "it was stopped while it waited, doing no work. Does it sleep or wait for a key?",
    "程序一直在等待，没有计算，因此被终止。是不是在休眠或等待按键？"};
static const Sentence SLOW_WHEN_LARGE = {
    "it is right on the cases run with up to $1 cells in a grid, and too slow on one with $2.",
    "已运行的测试点中，格子数不超过 $1 的都对，而一组有 $2 个格子的数据超时。"};
static const Sentence SAME_WORK_AGAIN = {
    "Is the same work done again for each cell?",
    "是不是对每个格子都重复做了同样的工作？"};
static const Sentence TAKES_THE_FRONT = {
    "Or does `$2`, at $1, move all the other elements when it takes the first? If so, would $3 be faster?",
    "或者，$1 的 `$2` 是不是每取走开头的一个元素，都要把其余的往前挪？如果是，改用 $3 会不会更快？"};
static const Sentence SLOW_TOGETHER = {
    "these $1 cases together run out of time, but each of the $2 that were run alone ends in time. Is a large array cleared for each case, or is something kept between cases? Or does a search lack pruning, and enter the same cells again and again?",
    "这 $1 组数据放在一起会超时，而单独运行过的 $2 组都没有超时。是不是每组都清空了很大的数组，或者上一组留下了东西？还是搜索没有剪枝，反复进入同一个格子？"};
static const Sentence SLOW_WHEN_SMALL = {
    "it runs out of time even on input this small. Does a loop or a search never end? Or does a search lack pruning, and enter the same cells again and again?",
    "这组数据很小，程序也超时。是不是有循环或搜索停不下来？还是搜索没有剪枝，反复进入同一个格子？"};
static const Sentence TAKES_MEMORY = {
    "it takes $1 MB of memory or more, and the limit is $2 MB.",
    "程序至少占用了 $1 MB 内存，而限制是 $2 MB。"};
static const Sentence LARGE_OR_GROWING = {
    "Is an array too large, or does a queue or a recursion keep growing?",
    "是不是数组开得太大，或者队列、递归一直在增长？"};
static const Sentence HUGE_ARRAYS = {
    "its global arrays take $1 MB, and the limit is $2 MB.",
    "全局数组共占 $1 MB，而限制是 $2 MB。"};
static const Sentence EVEN_UNTOUCHED = {
    "This problem's judge runs HUSTOJ, which counts memory even untouched. It adds up global and local arrays, what comes from `malloc` or `new`, and the program itself.",
    "本题的 OJ 用的是 HUSTOJ：空间只要开了，没用到也算内存。全局数组、局部数组、`malloc` 或 `new` 分配的空间，连同程序本身，都要加在一起算。"};
static const Sentence LARGER_THAN_NEEDED = {
    "Are they larger than the statement needs?",
    "是不是开得比题目需要的大？"};
static const Sentence REFUSED_MEMORY = {
    "it asked for more memory than it could get. The limit is $1 MB. Is an array too large, or does a queue keep growing?",
    "程序申请内存失败，内存限制是 $1 MB。是不是数组开得太大，或者队列一直在增长？"};
static const Sentence NOT_FOUND = {
    "the reason was not found. Here $1.",
    "没能查出出错的原因。在这组数据上，$1。"};
static const Sentence LAST_WORDS = {
    "On standard error it wrote `$1`.",
    "程序向标准错误输出了 `$1`。"};
static const Sentence MEND_IT_FIRST = {
    "If the warning about $1 fits, mend that first, and judge again. What fails then?",
    "如果 Warning 指出的 $1 确实写错了，请先改正它，再重新评测。改完之后还有哪里不对？"};
static const Sentence TRACE_IT = {
    "Run your program with `< $1` after its command, and make it print its variables. Where do they first differ from what you work out by hand?",
    "请在运行程序的命令后面加上 `< $1`，并把中间变量打印出来。从哪一步起，它们和你手算的不一样？"};
static const Sentence OUT_OF_SECONDS = {"it runs out of time", "运行超时"};
static const Sentence OUT_OF_MEGABYTES = {"it runs out of memory", "内存超限"};
static const Sentence EXITS = {"it ends with exit status $1", "程序的退出码是 $1"};
static const Sentence CRASHES = {"it crashes: $1", "程序崩溃了：$1"};
static const Sentence ANSWER_DIFFERS = {"it prints `$1`, not `$2`", "输出了 `$1`，应为 `$2`"};
static const Sentence LINE_DIFFERS = {
    "line $1 of its output is `$2`, not `$3`",
    "输出的第 $1 行是 `$2`，应为 `$3`"};
static const Sentence CELL_DIFFERS = {
    "row $1, column $2 of its output is `$3`, not `$4`",
    "输出的第 $1 行第 $2 列是 `$3`，应为 `$4`"};

/* What passes here and may fail on a judge */
static const Sentence OTHER_STANDARD = {
    "choose $1 on the judge: here it does not compile as $2 ($3).",
    "提交时请选 $1：在本机按 $2 编译不能通过（$3）。"};
static const Sentence NOT_C99 = {
    "it was built as $1, since here it does not compile as $2 ($3). Luogu uses $2, so its compiler may refuse it too.",
    "程序在本机按 $2 编译不能通过（$3），所以改用了 $1。洛谷用的是 $2，在那里也有可能编译不过。"};
static const Sentence NOT_MAIN = {
    "a judge wants `class Main` and no `package` line; this is `$1`.",
    "评测机要求 `class Main`，并且不能有 `package` 行；这里是 `$1`。"};
static const Sentence OWN_HEADER = {
    "$1 includes a file of your own, and a judge takes one file. Paste its text in place of that line.",
    "$1 包含了你自己的文件，而评测机只接收一个文件。请把它的内容粘贴到这一行的位置。"};
static const Sentence PRAGMA = {
    "$1: Luogu refuses `#pragma GCC optimize` and the `optimize` attribute.",
    "$1：洛谷不接受 `#pragma GCC optimize` 和 `optimize` 属性。"};
static const Sentence WIDE_NAME = {
    "$1 has a name that is not ASCII (a mark such as `，` can become part of a name). GCC before 10 does not take such names, so a judge may refuse the file. Luogu's default for C++ is GCC 9. Use only English letters, digits and `_` in every name.",
    "$1 的标识符里有汉字等非 ASCII 字符（`，` 这样的中文标点也可能被当成标识符的一部分）。GCC 10 之前的版本不支持这样的标识符，提交后可能编译不过：洛谷的 C++ 默认用 GCC 9。所有标识符请只用英文字母、数字和 `_`。"};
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
    "程序的用时或内存超过了 $1 秒、$2 MB，而本题的评测机不给任何语言放宽限制。"};
static const Sentence FAILS_A_PAIR = {
    "it gets $1 on $2. Run `make judge`.",
    "程序在 $2 上的结果是 $1，请运行 `make judge` 查看。"};
static const Sentence BREAKS_ON_CRLF = {
    "we changed the line ends of $2 to CRLF, as in some judge data, and it then gets $1.",
    "我们把 $2 的行尾改成 CRLF（有些评测数据就是这样）后再测，结果是 $1。"};
static const Sentence NEEDS_FINAL_NEWLINE = {
    "we took the last line end off $2 (no final newline), and it then gets $1.",
    "我们去掉 $2 最后一行的换行符后再测，结果是 $1。"};
static const Sentence BREAKS_ON_PIPE = {
    "we gave it $2 through a pipe, as a judge may, and it then gets $1.",
    "我们改用管道输入 $2（评测机有可能这样做）后再测，结果是 $1。"};
static const Sentence INPUT_IS_SAVED = {"That input is saved as $1.", "当时的输入已保存为 $1。"};
static const Sentence NEEDS_ZEROS = {
    "it gets $1 on $2 when local variables do not start as zero, as they may not on a judge. Has a variable no value, or a string no `'\\0'`?",
    "我们让局部变量的初值不为 0 后再测，程序在 $2 上的结果是 $1，而评测机不保证初值是 0。是不是有变量没有赋初值，或者字符串少了 `'\\0'`？"};
static const Sentence SKIPS_OTHER_RUNS = {
    "further runs for warnings, such as with CRLF, since this input is large. Without CASE they are made.",
    "这组数据较大，没有再换 CRLF 行尾等方式查找隐患。不指定 CASE 时会做这些检查。"};
static const Sentence SKIPS_ALL_RUNS = {
    "most of the search for a bad index, and further runs such as with CRLF, since this input is large. Without CASE they are made.",
    "这组数据较大，下标越界没有查完，也没有再换 CRLF 行尾等方式查找隐患。不指定 CASE 时会做这些检查。"};

/* clang-format on */

#endif

# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# C's plain `inline` is the cause if a call leaves the program and deleting it helps. Else it is a
# warning, unless the source is refused before linking, and it hides no other fault.
. tests/checks/helpers/judging.sh
PROBLEM=word_square CASE=tests/word_square/sample2.in SOL=$TMP/mine.c
SEEN=': this line has `inline` without `static`.*fail to link.*library' SEEN_ZH='：这一行写了 `inline`.*链接失败.*库函数'
WARNING="$SEEN"'.*Try it with each such `inline` deleted\.$' WARNING_ZH="$SEEN_ZH"'.*建议把这样的 `inline` 都删掉。$'
ONE='inline int one(void) { return 1; }'
CALL='int (*volatile call)(void) = one;' # no compiler inlines a call through this

# warns_at NUMBERS LINE...: the numbers as a report lists them.
warns_at() {
    numbers=$1
    shift
    case $numbers in *,*) listed="Lines $numbers each" ;; *) listed='!each have' ;; esac
    write_with "$@" && judges 1 '^WA ' "^Warning: mine.c:${numbers%%,*}$WARNING" "$listed" && has_lines 1 '^Warning: '
}

is_spared() { write_with "$@" && judges 1 '^WA ' '!^Warning'; }

# write_right LINE SED_SCRIPT: the reference, changed, below that line.
write_right() { { echo "$1" && sed "$2" "tests/reference/$PROBLEM.c"; } >"$SOL"; }

# ---- Which lines

expect 'each line that has one' warns_at '3, 4, 5' '#include <stdbool.h>' "static $ONE" \
    'static int count; inline bool yes(void) { static bool kept; return !kept; }' 'inline int two(void) { return 2; }' \
    'inline int first(int row[static 1]) { return *row; }'
expect 'through a macro, and over two lines' warns_at 1 '#define il inline' 'il int' 'one(void) { return 1; }'
expect "the compiler's own spelling" warns_at '1, 2' "__$ONE" '__inline__ int two(void) { return 2; }'
expect 'a call is no declaration' warns_at '1, 3' 'inline int one(void);' 'int two(void) { return one() + 1; }' "$ONE"
expect 'and no look-alike beside it' warns_at 1 "$ONE" 'inline static int b(void) { return 1; } // inline' \
    'extern inline int c(void) { return *"inline"; }' 'static __attribute__((unused)) inline int d(void) { return 1; }' \
    'int inline_word(void), not_inline(void);' '#ifndef inline' '#define inline __inline__' '#endif'
expect 'static and extern' is_spared 'static inline int a(void) { return 1; }' 'inline static int b(void) { return 1; }' \
    'extern inline int c(void) { return 1; }' 'static' 'inline int d(void) { return 1; }' 'int inline' 'static e(void) { return 1; }'
expect 'what is no such code' is_spared '// inline int a(void);' 'const char *text = "inline int b(void);";' \
    'int inline_word(void), not_inline(void);' '#if 0' 'inline int c(void);' '#endif' '#define UNUSED inline int d(void)'
write_with 'int 一(void);' 'inline int 二(void) { return 2; }'
expect 'names in Chinese are told apart' judges 1 "^Warning: mine.c:2$WARNING"
echo "$ONE" >"$TMP/mine.h"
write_with '#include "mine.h"' 'inline int two(void) { return 2; }'
expect "a header's line is not taken for the source's" judges 1 "^Warning: mine.c:2$WARNING"
write_with '#include "mine.h"' 'int two(void);' 'inline int two(void) { return 2; }'
expect 'nor is its function' judges 1 '^WA ' '!`inline`'
expect "a prototype, one's own or the library's" is_spared '#include <stdlib.h>' 'int one(void);' \
    "$ONE" 'inline int abs(int n) { return n < 0 ? -n : n; }'

# ---- A source that does not build

write_with '#define il inline' 'il int one(void) { return 1; }' "$CALL" 'int two(void);' 'inline int two(void) { return 2; }'
expect 'it links with the edit' judges 1 '^CE ' '!^Warning' '!\.cpp|misspelt' \
    "^Cause: mine.c:1$SEEN.*Lines 1, 5 each have this. With each such .inline. deleted it compiles\\.\$"
expect 'which is the one cause' has_lines 1 '^Cause: '
expect 'in Chinese' in_chinese 1 "^Cause: mine.c:1$SEEN_ZH.*第 1、5 行.*都删掉，就能通过编译。\$" '!^Warning' '!\.cpp|拼错'
write_with '#pragma GCC optimize(2)' "$ONE" "$CALL" 'int tow(void);' 'int (*volatile other)(void) = tow;'
expect 'a misspelt name too' judges 1 '^CE ' "^Warning: mine.c:2$WARNING" '!it compiles' '!^Warning: .*pragma' \
    '^Cause: .*The linker finds no definition of this name'
expect 'in Chinese' in_chinese 1 "^Warning: mine.c:2$WARNING_ZH" '!就能通过编译' '^Cause: .*链接器找不到这个名字的定义'
write_with "$ONE" 'void get(int &n) { n = one(); }'
expect 'refused before linking' judges 1 '^CE ' '!^(Cause|Warning): .*inline'
expect 'in Chinese' in_chinese 1 '^CE ' '!^(Cause|Warning): .*inline'

# ---- One that runs

# The library's getpid is not 0.
GETPID='inline int getpid(void) { return 0; } int (*volatile call)(void) = getpid;'
write_right "$GETPID" 's/^int main.*/& if (call()) return 0;/'
if has_tools 'inline as the cause of a failed case' nm; then
    expect 'the edit mends a case' judges 1 "^Cause: mine.c:1$SEEN.*With each such .inline. deleted it is right here" '!^Warning'
    expect 'which is the one cause' has_lines 1 '^Cause: '
    expect 'in Chinese' in_chinese 1 "^Cause: mine.c:1$SEEN_ZH.*都删掉，程序就能通过这组数据。" '!^Warning'
fi
expect "with macOS's names" with_stand_in nm 'echo _getpid U 0 0' judges 1 "^Cause: mine.c:1$SEEN" '!^Warning'
expect 'without nm it is a warning' with_stand_in nm 'echo no nm >&2; exit 127' \
    judges 1 "^Warning: mine.c:1$WARNING" '!^Cause: .*inline' '!no nm'
write_right "$ONE" ''
expect 'AC stays AC' judges 0 "^Warning: mine.c:1$WARNING" '!^Cause'
expect 'in Chinese' in_chinese 0 "^Warning: mine.c:1$WARNING_ZH"
write_right "$ONE" 's/letter == WORD_LENGTH/letter = WORD_LENGTH/'
expect 'another slip' is_told 'a condition has .* it is right here' "^Warning: mine.c:1$WARNING"
write_right "$ONE" "s/: '.')/: row ? 42 : 97)/"
expect 'a fault that is not found keeps its advice' is_told 'not found' "^Warning: mine.c:1$WARNING" '!mend that first'
# With a hole in it, since to write 256 MB can take longer than the time limit.
write_right "$ONE" 's/^int main.*/& FILE *log = fopen("log", "w"); fseek(log, 256L << 20, SEEK_SET); fputc(0, log);/'
expect 'one that is plain to see' is_told 'keeps writing' "^Warning: mine.c:1$WARNING"

# The compiler stands in for undefined behaviour that the edit changes.
write_right "$ONE" 's/^int main.*/& if (one() != LUCK) return 0;/'
# is_not_blamed [FLAG]: the flag is for object files.
is_not_blamed() (
    write_compiler 'case $* in *mended/*) set -- "$@" -DLUCK=1 ;; *) set -- "$@" -DLUCK=0 ;; esac
        case $* in *" -c "*) set -- '"${1:-}"' "$@" ;; esac'
    judges 1 "^Warning: mine.c:1$WARNING" '!^Cause: .*inline'
)
expect 'an edit that passes is no cause if no call leaves the program' is_not_blamed
write_right "$ONE inline int get(void) { return 0; } int getpid(void);" 's/^int main.*/& if (one() != LUCK \&\& getpid()) return 0;/'
expect 'nor if only a longer name does' is_not_blamed
write_right 'inline int one(void) { volatile int n = 9; while (n > 1) { n--; n--; n--; n--; } return n; }' \
    's/^int main.*/& for (int i = 0; i < 999; i++) if (one() != LUCK) return 0;/'
expect 'nor if -flto puts off the inlining' is_not_blamed -flto

to_crlf <"$CASE" >"$TMP/crlf.in"
write_right "$GETPID" 's/"%5000s"/" %5000[^\\n]"/; s/^ *putchar(..n.);/puts(grid[row][size] ? "?" : "");/'
on_crlf() (CASE=$TMP/crlf.in && is_told "$@")
expect 'nor a pass with other line ends' on_crlf 'lines end in CRLF' "^Warning: mine.c:1$WARNING"

# ---- A harmless one hides no other fault

# also_finds STATUS PATTERN LINE CODE: the line goes above the reference, and the code into its main.
also_finds() {
    write_right "$3" "s/^int main.*/volatile char few[1]; & $4/"
    judges "$1" "$2" "^Warning: mine.c:1$WARNING" '!^Skipped' '!^Cause: .*`inline`'
}

# finds_bad_index NAME LINE: the line defines a function of that name, which returns 1.
finds_bad_index() { also_finds 0 '^Warning: .*index 1 is outside' "$2" "few[$1()] = 0;"; }

READ='inline int read(void) { return 1; }' OPEN='inline int open(void) { return 1; }'
if has_sanitizers 'inline beside another fault'; then
    expect "a bad index, beside a library's name" finds_bad_index read "$READ"
    expect "in the compiler's own spelling" finds_bad_index read "__$READ"
    expect 'a name that sanitizers call' finds_bad_index pipe 'inline int pipe(void) { return 1; }'
    expect 'an unused one that would not link' finds_bad_index read "int lost(void); inline int f(void) { return lost(); } $READ"
    expect 'where static does not compile' also_finds 0 '^Warning: mine.c:[0-9]+: .*past the end' \
        "extern $ONE $OPEN" 'volatile char *volatile cell = few; cell[one() * open()] = 0;'
    # Optimised it is wrong, as a missing return may make it.
    expect 'a missing return' also_finds 1 '^Cause: mine.c:1: .one. .*without a .return.' \
        'inline int one(void) { int n = 1; volatile int yes = 1; if (yes) return !__builtin_constant_p(n); }' \
        'if (!one()) return 0;'
fi
if can_set_locals 'inline beside an unset array'; then
    expect 'an unset array' also_finds 0 '^Warning: .*local variables do not start as zero' "$READ" \
        'volatile char far[1 << 16]; if (read() != 1 || far[99]) return 0;'
fi

# row_says PATTERN LINE SED_SCRIPT: in a folder's row, which has room for one warning.
row_says() (
    SOL="$TMP/my folder/mine.c"
    write_right "$2" "$3"
    SOL=${SOL%/*}
    judges 0 "^mine.c  AC .* Warning: .*$1"
)
expect "it comes after the source's warnings" row_says 'compile as C99' "$ONE int letter = u'a';" ''
expect 'and after those of runs' row_says 'standard error' "$ONE" 's/^int main.*/& fputs("here", stderr);/'
ends_with_it() { judges 0 '^Warning: .*standard error' && tail -n 1 "$TMP/stdout" | grep -Eq "$WARNING"; }
write_right "$ONE" 's/^int main.*/& fputs("here", stderr);/'
expect 'as it does in the full report' ends_with_it
expect 'but is told if it is alone' row_says "$SEEN" "$ONE" ''
if has_tools 'the order of an inline that is not harmless' nm; then
    expect 'one that leaves the program comes first' row_says "$SEEN" "$GETPID" 's/^int main.*/& fputs("here", stderr);/'
fi

# ---- What it costs

expect 'an ordinary source costs no compile' is_not_preprocessed is_spared \
    'static inline int inline_one(void) { return 1; } // inline' \
    'inline static int two(void) { return 2; }' 'extern inline int three(void) { return 3; }'
gets_no_flags() (
    write_compiler 'echo "$*" >>"$here/commands"'
    write_right "static $ONE" ''
    judges 0 && grep -q Main.c "$TMP/commands" && lacks 'Dinline|89-inline' "$TMP/commands"
)
expect 'and no flag' gets_no_flags
if has_tools 'inline in C++' "${CXX:-c++}"; then
    SOL=$TMP/mine.cpp
    expect 'nor does C++' is_not_preprocessed is_spared 'inline int one() { return 1; }'
    expect 'which draws no warning when it is searched' is_spared 'inline int get_one() { return 1; }'
fi

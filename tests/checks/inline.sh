# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# In C, a function that is only ever declared `inline` draws a warning, whatever the verdict.
. tests/checks/helpers/judging.sh
PROBLEM=word_square CASE=tests/word_square/sample2.in SOL=$TMP/mine.c
WARNING='has a function that is `inline` but not `static`.*fail to link.*library.*`static inline`'

# warns_at NUMBER LINE...
warns_at() {
    number=$1
    shift
    write_with "$@" && judges 1 '^WA ' "^Warning: mine.c:$number $WARNING" &&
        [ "$(grep -c '^Warning' "$TMP/stdout")" -eq 1 ]
}

is_spared() { write_with "$@" && judges 1 '^WA ' '!^Warning'; }

expect 'the first of two' warns_at 3 '#include <stdbool.h>' 'static inline int one(void) { return 1; }' \
    'static int count; inline bool yes(void) { static bool kept; return !kept; }' 'inline int two(void) { return 2; }'
expect 'through a macro, and over two lines' warns_at 2 '#define il inline' 'il int' 'one(void) { return 1; }'
expect "the compiler's own spelling" warns_at 1 '__inline int one(void) { return 1; }'
expect 'a call is no declaration' warns_at 1 'inline int one(void);' 'int two(void) { return one() + 1; }' \
    'inline int one(void) { return 1; }'
expect 'static and extern' is_spared 'static inline int a(void) { return 1; }' 'inline static int b(void) { return 1; }' \
    'extern inline int c(void) { return 1; }' 'static' 'inline int d(void) { return 1; }' 'int inline' 'static e(void) { return 1; }'
expect 'what is no such code' is_spared '// inline int a(void);' 'const char *text = "inline int b(void);";' \
    'int inline_word(void), not_inline(void);' '#if 0' 'inline int c(void);' '#endif' '#define UNUSED inline int d(void)'
write_with 'int 一(void);' 'inline int 二(void) { return 2; }'
expect 'names in Chinese are told apart' judges 1 "^Warning: mine.c:2 $WARNING"
echo 'inline int one(void) { return 1; }' >"$TMP/mine.h"
write_with '#include "mine.h"' 'inline int two(void) { return 2; }'
expect "a header's line is not taken for the source's" judges 1 "^Warning: mine.c:2 $WARNING"
# With `static`, these would no longer compile.
expect "a prototype, one's own or the library's" is_spared '#include <stdlib.h>' 'int one(void);' \
    'inline int one(void) { return 1; }' 'inline int abs(int n) { return n < 0 ? -n : n; }'

# No compiler inlines a call through a volatile pointer.
write_with '#pragma GCC optimize(2)' 'inline int one(void) { for (int i = 1;;) return i; }' 'int (*volatile call)(void) = one;'
STD='c99'
expect 'one that does not link' judges 1 '^CE ' "^Warning: mine.c:2 $WARNING" '!^Warning: .*pragma'
STD=''

write_changed right.c '1s/^/inline int one(void) { return 1; }\
/'
expect 'AC stays AC' judges 0 "^Warning: right.c:1 $WARNING"
expect 'in Chinese' in_chinese 0 '^Warning: right.c:1 的函数.*链接失败.*库函数.*`static inline`'

SOL=$TMP/mine.c
expect 'an ordinary source costs no compile' is_not_preprocessed is_spared \
    'static inline int inline_one(void) { return 1; } // inline' \
    'inline static int two(void) { return 2; }' 'extern inline int three(void) { return 3; }'
if has_tools 'inline in C++' "${CXX:-c++}"; then
    SOL=$TMP/mine.cpp
    expect 'nor does C++' is_not_preprocessed is_spared 'inline int one() { return 1; }'
    expect 'which draws no warning when it is searched' is_spared 'inline int get_one() { return 1; }'
fi

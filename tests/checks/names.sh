# shellcheck shell=sh
# GCC before 10 refuses a name that is not ASCII, so one draws a warning where it compiles.
. tests/checks/helpers/judging.sh
PROBLEM=word_square CASE=tests/word_square/sample2.in

# warns_at NUMBER LINE...
warns_at() {
    number=$1
    shift
    write_with "$@" && judges 1 '^WA ' "^Warning: ${SOL##*/}:$number has a name that is not ASCII.*GCC 9"
}

is_spared() { write_with "$@" && judges 1 '^WA ' '!^Warning: .*not ASCII'; }

for SOL in "$TMP/mine.c" "$TMP/mine.cpp"; do
    [ "$SOL" = "$TMP/mine.c" ] || has_tools 'names in C++' "${CXX:-c++}" || continue
    expect "$SOL: the first of two" warns_at 2 '// 方阵' 'char 方阵[9];' 'int 边长;'
    expect "$SOL: a macro" warns_at 2 '#define N 9' '#define 宽 100' 'int cells[宽];'
    expect "$SOL: what is no name" is_spared '#include <stdio.h>；' '/* 方阵' '边长 */ const char *text = "方阵\U00005bbd";' \
        '#if 0' 'int 边长;' '#define 高 9' '#endif' '#pragma region 读入' '#define UNUSED 9 最大' \
        '#define QUOTED(words) #words' 'const char *quoted = QUOTED(方阵);'
done
if has_tools 'raw strings' "${CXX:-c++}"; then
    expect 'a raw string with a delimiter' is_spared 'const char *art = R"end(' '方阵 C:\Users' ')end";'
fi
if has_tools 'what only GCC shows' g++; then
    with_gcc() (export CXX=g++ && "$@")
    expect 'a mark in C++, after a raw string' with_gcc warns_at 4 'const char *art = R"(' '方阵' ')";' 'int i，j;'
fi

SOL=$TMP/mine.c
expect 'a mark in a name that nothing uses' warns_at 1 'int i，j;'
expect "a macro's parameter" warns_at 1 '#define TWICE(数) (2 * (数))'
expect 'an escaped name, which old GCC takes' is_spared '#include <stdio.h>' 'int \u5bbd(void) { return getchar(); }'
write_with '#define PAUSE system("pause")'
expect 'a macro that nothing uses is no habit' judges 1 '^WA ' '!^Warning'

write_changed right.c 's/kept/保留/g'
expect 'AC stays AC' judges 0 "^Warning: $(at 保留) has a name" '!HUSTOJ'
expect 'in Chinese' in_chinese 0 "^Warning: $(at 保留) 的标识符.*GCC 9" '!HUSTOJ'

expect 'comments and strings cost no compile' is_not_preprocessed is_spared '// 方阵' 'const char *text = "方阵";'

if has_tools 'names in Python' python3; then
    SOL=$TMP/mine.py
    echo '边长 = 7' >"$SOL"
    expect 'Python takes them' judges 1 '^WA ' '!^Warning'
fi

# shellcheck shell=sh disable=SC2016 # backquotes in patterns
# Arrays count even untouched, wherever they are, if the problem's judge is HUSTOJ, and only then.
. tests/checks/helpers/judging.sh

if can_size_arrays 'untouched arrays'; then
    # 10005 x 10005 x 5 bytes are 477.3 MB.
    write_spare habit.cpp 'static char spare[10005][10005][5]'
    DETAIL='^      its global arrays take 477 MB; the limit is 128 MB$'
    CAUSE='its global arrays take 477 MB, and the limit is 128 MB\. .*HUSTOJ.* even untouched'
    expect 'arrays over the default limit' is_told "$CAUSE" '^MLE ' '^0 of ' "$DETAIL" '!took|it takes|get more'
    CASE=tests/$PROBLEM/sample.in
    expect 'in Chinese, with CASE' in_chinese 1 '^MLE ' '^      全局数组共占 477 MB；' \
        '^Cause: 全局数组共占 477 MB.*HUSTOJ.*没用到也算内存' '!用了|占用|申请'
    expect 'the input is not shrunk' same "$CASE" "$TMP/judge/$PROBLEM.in"
    CASE='' TASK=stress
    expect 'in make stress' is_told "$CAUSE" '^MLE ' "$DETAIL" '^Seed 1 fails\.$'
    TASK=judge SOL=${SOL%/*}
    expect "in a folder's row" judges 1 "^habit.cpp +MLE +0/[0-9]+  $CAUSE"
    SOL=$SOL/habit.cpp CASE=tests/$PROBLEM/sample.in MEMORY_LIMIT=512
    expect 'they fit a higher MEMORY_LIMIT' judges 0
    MEMORY_LIMIT=''

    write_spare exact.c 'static int spare[1 << 25]'
    expect 'just the limit does not fit' is_told 'take 128 MB, and the limit is 128 MB' '^MLE '
    write_spare under.cpp 'static char spare[123 << 20]'
    expect '5 MB less leaves room for the C++ library' judges 0 '!^Warning'
    write_spare floods.c 'static int spare[1 << 25]' 'for (;;) printf("%999d", 0);'
    expect 'they come before another fault' is_told 'take 128 MB' '^MLE ' '!^WA '
    if has_tools 'arrays and an endless loop, at a terminal' script; then
        write_spare spins.c 'static int spare[1 << 25]' 'for (;;) {}'
        CASE='' TIME_LIMIT=0.1 THROUGH=at_terminal
        expect 'two time-outs are still enough' judges 1 'Cases not run: [1-9]' '^Cause: .*take 128 MB'
        CASE=tests/$PROBLEM/sample.in TIME_LIMIT='' THROUGH=''
    fi

    # These arrays are stored in the program's file, hence the small limit.
    MEMORY_LIMIT=8
    write_spare data.c 'static char spare[9 << 20] = {1}'
    expect 'an array with an initialiser' is_told 'take 9 MB, and the limit is 8 MB' '^MLE '
    write_spare constant.c 'static const char spare[9 << 20] = {1}'
    expect 'a const one' is_told 'take 9 MB, and the limit is 8 MB' '^MLE '
    MEMORY_LIMIT=''
fi

CASE=tests/$PROBLEM/sample.in
if can_trace 'untouched memory'; then
    # 10005 x 10005 x 4 bytes are 381.9 MB.
    write_spare new.cpp 'int (*spare)[10005] = new int[10005][10005]'
    CAUSE='it takes 38[2-9] MB of memory or more, and the limit is 128 MB\. .*HUSTOJ.* even untouched.*`new`'
    expect 'memory from new' is_told "$CAUSE" '^MLE ' '^      took 38[2-9] MB; the limit is 128 MB$' '^Peak: .* 38[2-9]\.'
    expect 'in Chinese' in_chinese 1 '^      占用了 38[2-9] MB；' '^Cause: 程序至少占用了 38[2-9] MB.*HUSTOJ.*没用到也算内存'
    CASE='' TASK=stress
    expect 'and in make stress' is_told "$CAUSE" '^MLE '
    CASE=tests/$PROBLEM/sample.in TASK=judge
    write_spare freed.c 'char *spare = malloc(190 << 20)' 'free(spare);'
    expect 'from malloc, and freed again' is_told 'takes 19[01] MB' '^MLE '
    write_spare sum.cpp 'static char spare[96 << 20]' \
        'std::vector<char> filled(38 << 20, 1); { char *volatile kept = filled.data(); (void)kept; }'
    expect 'arrays and a vector that fit only singly' is_told 'takes 13[4-9] MB' '^MLE '
    MEMORY_LIMIT=32 # some systems have no more than 64 MB of stack
    write_spare local.c 'char spare[40 << 20]'
    expect 'a local array' is_told 'takes 4[01] MB' '^MLE '
    MEMORY_LIMIT=''
    write_spare leaks.c 'void *volatile spare = 0' 'for (int i = 0; i < 5000; i++) spare = malloc(256 << 20);'
    expect 'a terabyte of leaks' is_told 'takes 128[0-9]{4} MB' '^MLE '
    write_changed unused.c 's/^int main/static char unused[400 << 20]; &/'
    expect 'an array that the compiler removes' judges 0 '!^Warning'

    write_spare unmeasured.c 'static char spare[400 << 20]'
    expect 'with no size, global arrays still count' with_stand_in size 'exit 127' is_told 'it takes 40[01] MB' '^MLE '
    expect "and with Apple's" with_stand_in size 'echo "__TEXT __DATA __OBJC others dec hex"
echo "16384 419430400 0 4295000064 4714446848 11900c000"' is_told 'it takes 40[01] MB' '^MLE '
fi

PROBLEM=word_square CASE=tests/word_square/sample1.in
write_spare luogu.c 'static char spare[400 << 20]'
expect 'Luogu does not count them' judges 0 '!^Warning'
write_spare luogu.c 'char *spare = malloc(380 << 20)'
expect 'nor memory from malloc' judges 0 '!^Warning'
PROBLEM=monster_light CASE=tests/monster_light/sample1.in
write_spare hpu.c 'static char spare[600 << 20]'
expect 'nor does HPU OJ' judges 0 '!^Warning'
if has_sanitizers 'local arrays beyond the stack'; then
    write_spare local.c 'char spare[600 << 20]'
    # Ubuntu's GCC would touch every page of the array, and so meet the memory limit first.
    export CC="$REAL_CC -fno-stack-clash-protection"
    expect 'but its stack holds only 544 MB' is_told 'local.c:[0-9]+: .*stack overflows.*local array huge' '^RE '
    CC=$REAL_CC
fi

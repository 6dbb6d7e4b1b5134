# shellcheck shell=sh
# Java's memory counts as the problem's judge counts it, and our own flags cause no MLE.
. tests/checks/helpers/judging.sh

# write_java CODE: the right solution, which runs that code first.
write_java() {
    write_from Main.java -e "s/void main(.*{/& $1/" \
        -e 's/class Main {/& static Object kept; static int endless(int n) { return endless(n + 1) + 1; }/'
}

if has_tools "Java's memory" javac javap java; then
    PROBLEM=monster_light CASE=tests/monster_light/sample1.in
    write_java 'kept = new byte[500 << 20];'
    expect "one array that nearly fills HPU OJ's limit" judges 0 '576 MB of heap .with the usual allowance' '!^Warning'

    PROBLEM=word_square CASE=tests/word_square/sample1.in
    write_java 'endless(0);'
    expect 'an endless recursion' is_told "$(at 'int endless'): java.lang.StackOverflowError" '^RE ' \
        '^Peak: .* (1?[0-9])?[0-9]\.[0-9] MB'
    write_java 'kept = new int[6005][6005];'
    expect 'Luogu gives no allowance' is_told 'OutOfMemoryError' '^MLE ' \
        'Limits: 3 s \(with the usual allowance\), 125 MB\.$'
    write_java 'kept = new byte[106 << 20];'
    expect 'and counts the JVM beside the heap' is_told '[0-9] MB of memory or more, and the limit is 125 MB' '^MLE '
    expect 'in Chinese' in_chinese 1 '限制：3 秒（已按惯例放宽），125 MB。$' '^Cause: .*而限制是 125 MB'
    MEMORY_LIMIT=200
    expect 'a higher MEMORY_LIMIT draws a warning' judges 0 '^Warning: it needed more than 1 s or 125 MB'
    # Each of these arrays lives long enough to reach the old generation.
    write_java 'for (int i = 0; i < 200; i++) kept = new int[1005][1005];'
    expect 'but not for garbage' judges 0 '!^Warning'
    MEMORY_LIMIT=''
    expect 'nor is garbage MLE' judges 0 '!^Warning'
    write_java 'try { kept = new byte[106 << 20]; } catch (OutOfMemoryError caught) { return; }'
    expect 'a smaller heap counts only with the same output' judges 1 '^MLE '
    write_java 'kept = new byte[106 << 20]; endless(0);'
    expect 'an exception keeps its verdict' is_told StackOverflowError '^RE '
    write_java 'new Thread(null, () -> endless(0), "deep", 128 << 20).start(); if (kept == null) return;'
    expect 'in a thread too' is_told StackOverflowError '^WA '

    PROBLEM=lianliankan CASE=tests/lianliankan/sample.in
    write_java 'kept = new byte[168 << 20];'
    expect 'on HUSTOJ only the heap counts' judges 0 '192 MB of heap' '!^Warning'
fi

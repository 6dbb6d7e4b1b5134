# shellcheck shell=sh disable=SC2016 # scripts in quotes
# Every sentence of make judge, make stress and make data has its Chinese, and a zh locale gets it.
. tests/checks/helpers/judging.sh
TOOL=tests/tools/judge

# A Sentence is English, then Chinese, with the same values in both, numbered from 1 without a gap.
# Only code may stay as it is.
are_paired() {
    cat "$TOOL/causes/sentences.h" "$TOOL/messages.h" "$TOOL/text.c" "$TOOL/process.c" tests/tools/statement/*.c |
        tr -d '\n' | sed 's/\\"//g; s/" *"//g; s/const\[\])[{]//g; s/`[{}]`/`;`/g' | tr '{' '\n' |
        awk -F '"' '$1 ~ /^ *$/ && $2 != "" && ($3 ~ /^(, *NULL)?[}]/ || $5 ~ /^[}]/) {
            prose = $2
            gsub(/`[^`]*`/, "", prose)
            good = prose !~ /[^ -~]/ && $3 !~ /[}]/ && ($4 ~ /[^ -~]/ || (prose !~ /[a-z]/ && $4 != ""))
            for (i = 1; i <= 9; i++) {
                good = good && !index($2, "$" i) == !index($4, "$" i)
                good = good && (i == 1 || !index($2, "$" i) || index($2, "$" (i - 1)))
            }
            if (!good) { print $2; bad++ }
            seen++
        }
        END { exit bad || seen < 350 }'
}
expect 'each Sentence has its Chinese' are_paired

# Two words in a format are a sentence, but for what scripts read.
prints_no_prose() {
    cat "$TOOL"/*.c "$TOOL"/causes/*.c | tr -d '\n' | tr ';' '\n' |
        sed 's/No verdict: //; s/ of %td cases AC//; s/"env LC_ALL=C.UTF-8 java.*//' >"$TMP/statements"
    lacks '(printf|puts|format)\( *(std[a-z]*, *)?"[^"]*[A-Za-z]{2} [a-z]{2}' "$TMP/statements"
}
expect 'the judge prints no words of its own but those' prints_no_prose

scripts_speak_both() {
    sed -e :join -e '/\\$/{N; s/\\\n//; b join' -e '}' Makefile "$TOOL"/*.sh |
        grep -E '(refuse|obstacle|in_words|die|show|\(REFUSE\)) +["'\''][^$]' |
        grep -Ev '^ *#|"SOL: [$]SOL_OBSTACLE"|"[[][$]ROW/' >"$TMP/calls"
    [ "$(wc -l <"$TMP/calls")" -ge 25 ] && lacks '^[	 -~]*$' "$TMP/calls"
}
expect 'so has each sentence of the scripts' scripts_speak_both

# speaks STATUS PATTERN...: each line is Chinese, data, a compiler's, or one that scripts read.
speaks() {
    judges "$@" || return
    verdicts='(AC|WA|RE|TLE|MLE) +[0-9.]+ s  .*|CE  .*|[0-9]+ of [0-9]+ (cases|files) AC|Peak: .*'
    labels='(Input|Expected|Found|Why|Stderr):| +(expected|found|stderr): .*'
    data='|    [^ ]+|    [0-9]+ [0-9]+|    My God!|    make stress .*|[^ ]+ +AC +[0-9/]+'
    sed '/^CE  /,/^Cause: /{/^Cause: /!d;}' "$TMP/stdout" | grep -Evx "$verdicts|$labels|($data)" >"$TMP/said"
    lacks '^[ -~]*$' "$TMP/said" &&
        sed 's/`[^`]*`//g; s/Left out//; s/my folder//; /^Cause: semicolon/d' "$TMP/said" >"$TMP/prose" &&
        lacks '[a-z]{2} [a-z]{2}' "$TMP/prose"
}

THROUGH='env LC_ALL= LC_MESSAGES= LANG=zh_CN.UTF-8'

expect 'our own solver' speaks 0 '^[0-9]+ of [0-9]+ cases AC$' '^Peak: [0-9.]+ s, ' '^Note: '
ROUNDS=50
for wrong in lianliankan/one_pass monster_light/r_is_transparent word_square/direction_missing; do
    TASK=judge PROBLEM=${wrong%/*}
    write_changed wrong.c -f "tests/checks/wrong/$wrong.sed"
    expect "make judge on $wrong" speaks 1 '^WA +[0-9.]+ s  ' '^Input:' '^Cause: .*题目的规则：'
    TASK=stress
    expect "make stress on $wrong" speaks 1 '^Why:$'
done
SOL=''
expect 'make stress, with no find' speaks 0
TASK=data
expect 'make data' speaks 0

TASK=judge PROBLEM=monster_light
write_changed number.c "s/'0'/0/"
expect 'air is a character' speaks 1 "^Cause: .*带引号的字符 .'0'"
CASE=tests/monster_light/sample1.in TIME_LIMIT=0.1
write_changed slow.c 's/^    return 0;/    for (volatile int n = 0; n == 0;) {} &/'
expect 'slow on small input' speaks 1 '^Cause: 这组数据很小.*反复进入同一个格子'
CASE=$TMP/two.in
printf '2\n1 1\n0\n1 1\n0\n' >"$CASE"
write_changed slow.c 's/^    while (maps-- > 0) {/    for (volatile int n = maps; n > 1;) {} &/'
expect 'slow together' speaks 1 '^Cause: 这 2 组数据放在一起会超时.*反复进入同一个格子'
CASE='' TIME_LIMIT=''

PROBLEM=word_square
write_script crash 'kill -s SEGV $$'
expect 'a crash' speaks 1 '^Cause: 没能查出'
write_script needs_lf 'tr "\r" "#" | "$reference"'
expect 'a warning' speaks 0 '^Warning: .*CR（`\\r`）是 Windows'
mkdir "$TMP/class" && : >"$TMP/class/a.zip" && : >"$TMP/class/.hidden"
sed -f tests/checks/wrong/word_square/direction_missing.sed "tests/reference/$PROBLEM.c" >"$TMP/class/b.c"
SOL=$TMP/class
expect 'a folder' speaks 1 '^a.zip +skip .*Left out: 不是' '^b.c +WA .*tests/word_square/' '^0 of 2 files AC$'
SOL=missing.c
expect 'a refusal' speaks 2
SOL='' CASE=$TMP/bad.in
echo 6 >"$CASE"
expect 'a case that is left out' speaks 2 '^Left out: '
CASE=''
write_changed semicolon.c 's/^static int size;/static int size/'
expect 'a missing ;' speaks 1 '^CE  ' '^Cause: semicolon.c:[0-9]+：.*少了分号'

THROUGH='env LC_ALL=C LANG=zh_CN.UTF-8'
expect 'LC_ALL comes before LANG' judges 1 '^Judging ' 'Is a `;` missing'
# With no PROBLEM a command only refuses, which shows its language.
guide_speaks_chinese() {
    sed -n '/^## 快速开始/,/^## Why/p' README.md | grep -E '^make (judge|stress) ' >"$TMP/commands" || return
    while read -r _ words; do
        run sh -c "${MAKE:-make} ${words%%#*} PROBLEM=" && stream_has stderr '请把 PROBLEM' || return
    done <"$TMP/commands"
}
expect 'the commands of the Chinese quick start, whatever the locale' guide_speaks_chinese
run env LC_ALL= LC_MESSAGES= LANG=zh_CN.UTF-8 "${MAKE:-make}" judge PROBLEM=
expect "make's own refusals" stream_has stderr '请把 PROBLEM'

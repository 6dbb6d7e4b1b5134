# shellcheck shell=sh
# What the judges' forms allow in a file, and the one section that the three files share.
input_section() { sed -n '/==== INPUT SECTION/,$p' "$1"; }

input_section "src/${PROBLEMS%% *}.c" >"$TMP/section"
expect 'the input section is found' grep -q 'read_row' "$TMP/section"

for problem in $PROBLEMS; do
    source=src/$problem.c
    input_section "$source" >"$TMP/$problem"
    expect "$source has the common input section" same "$TMP/section" "$TMP/$problem"
    expect "$source fits the form" [ "$(wc -c <"$source")" -le 65536 ]
    expect "$source is plain ASCII" lacks '[^ -~]' "$source"
    expect "$source stands alone" lacks '# *include *"' "$source"
    expect "$source has nothing that Luogu refuses" lacks 'pragma|optimize|asm' "$source"
    expect "$source makes no call that HUSTOJ forbids" \
        lacks '(isatty|realloc|qsort|fclose) *\(' "$source"
    expect "$source has nothing that MSVC refuses" lacks '(strerror|sprintf|scanf) *\(' "$source"
    sed '/==== INPUT SECTION/,$d' "$source" >"$TMP/solution"
    expect "$source has main before the input section" grep -q '^int main' "$TMP/solution"
done

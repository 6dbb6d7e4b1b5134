# shellcheck shell=sh disable=SC2016 # backquotes in sentences
# The exact words for what GCC, Clang and their sanitizers say, from saved text.
set --
for part in text settings compare code source_lines crash_reports compiler_log; do
    set -- "$@" "$SCRATCH/$part.o"
done
# shellcheck disable=SC2086 # CC may hold flags
${CC:-cc} -std=c11 tests/checks/helpers/say_clues.c tests/tools/statement/word_square.c "$@" -o "$TMP/say"
cat >"$TMP/Main.c" <<'END'
int spells(int k)
{
    a[i] = b;
}
END

# reads compiler|errors TEXT SENTENCES: the text may hold printf's backslash escapes.
reads() {
    rm -f "$TMP/compiler" "$TMP/errors" "$TMP/refused"
    case $3 in Cause:*) echo yes >"$TMP/refused" ;; esac
    printf '%b\n' "$2" >"$TMP/$1"
    run env WORK="$TMP" LOCALE="${IN_LOCALE:-C}" SOL_KIND=compiled SOL_FILE=Main.c SOL_NAME=my/a.c "$TMP/say"
    status_is 0 && stream_is stdout "${3:+$3\n}"
}

# said FILE TEXT SENTENCES
said() { expect "${3:-nothing for $2}" reads "$@"; }

# on_line_3 FILE TEXT SENTENCE [HINT]
on_line_3() { said "$1" "$2" "a.c:3: $3: \`a[i] = b;\`${4:+. $4}"; }

# address_report TITLE ACCESS PLACE SENTENCE [WHAT_CAME_BEFORE]
address_report() {
    on_line_3 errors "${5:-}==7==ERROR: AddressSanitizer: $1 on address 0x60\n$2\n    #0 0x55 in ${CALL:-memset} checked.c:14
    #1 0x56 in main /w/Main.c:3\n\n$3\nSUMMARY: AddressSanitizer: $1" "$4" "${HINT:-}"
}

global="of global variable 'g' defined in 'Main.c:1:6'"
address_report global-buffer-overflow 'WRITE of size 1' "0x60 is located 0 bytes to the right $global" \
    'it writes past the end of `g`'
address_report global-buffer-overflow 'READ of size 4' "0x60 is located 0 bytes after ${global#of }" \
    'it reads past the end of `g`'
address_report global-buffer-overflow 'READ of size 4' "0x60 is located 40 bytes to the right $global" \
    'it reads outside an array'
address_report heap-buffer-overflow 'WRITE of size 4' '' 'it writes outside an array'
address_report stack-buffer-overflow 'WRITE of size 11' \
    "    [32, 42) 'row' (line 2) <== Memory access at offset 42 overflows this variable" 'it writes past the end of `row`'
# own_access NAME SENTENCE: made by the line itself, right after that variable.
own_access() {
    on_line_3 errors "==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x60\nREAD of size 1
    #0 0x56 in main /w/Main.c:3\n\n0x60 is located 0 bytes after global variable '$1'\nSUMMARY: " "$2"
}
own_access a 'it reads past the end of `a`'
own_access g 'it reads outside an array'
own_access main.a 'it reads past the end of `a`'
# after_global NAME WORDS: a library call reads right after the variable that a compiler calls so.
after_global() {
    address_report global-buffer-overflow 'READ of size 4' "0x60 is located 0 bytes after global variable '$1'" "it reads $2"
}
for name in main.row main.row.2 _dfs.row 'f(int, char const*, ...)::row' 'main::row[abi:cxx11]' 'f[abi:cxx11]()::row'; do
    after_global "$name" 'past the end of `row`'
done
for name in '*.LC0' .str .str.3 '<string literal>' __func__.main __const.main.word; do
    after_global "$name" 'outside an array'
done
CALL=gets HINT="Is there room for the whole string, and the \`'\\\\0'\` after it?"
address_report heap-buffer-overflow 'WRITE of size 4' '' 'it writes outside an array'
CALL=__interceptor_strcmp HINT="Does the string lack its \`'\\\\0'\`?"
address_report heap-buffer-overflow 'READ of size 8' '' 'it reads outside an array'
CALL='' HINT='Does a recursion never end, or is a local array huge?'
address_report stack-overflow '' '' 'with run-time checks on, the stack overflows'
HINT=''
address_report SEGV '' '' 'it uses an invalid address'
address_report heap-use-after-free 'READ of size 4' '' 'a run-time check reports "heap-use-after-free"'
died='\nAddressSanitizer:DEADLYSIGNAL\n'
address_report ABRT '' '' 'an index is outside a string' \
    "basic_string.h:1221: operator[](size_type): Assertion '__pos <= size()' failed.$died"
IN_LOCALE=zh_CN
said errors "Assertion '__pos <= size()' failed.$died==7==ERROR: AddressSanitizer: ABRT on x\n    #0 main Main.c:3" \
    'a.c:3：字符串的下标越界：`a[i] = b;`'
IN_LOCALE=''
address_report ABRT '' '' 'an index is outside a vector or another container' \
    "stl_vector.h:1123: Assertion '__n < this->size()' failed.$died"
address_report ABRT '' '' 'it takes an element from an empty container' "Assertion '!this->empty()' failed.$died"
address_report ABRT '' '' 'it takes an element from an empty container' "Assertion '!empty()' failed.$died"
for message in "Assertion '!(__hi < __lo)' failed." 'what():  out of bounds' 'division by zero'; do
    address_report ABRT '' '' "with run-time checks on, it aborts after the message \"$message\"" "$message$died"
done
address_report ABRT '' '' 'with run-time checks on, it aborts after the message "what():  stoi"' "terminate called\n  what():  stoi$died"
address_report ABRT '' '' "with run-time checks on, it aborts after the message \"$(repeat 140 x)...\"" \
    "$(repeat 3000 x)$died"
address_report ABRT '' '' 'with run-time checks on, it aborts' "$died"
echo "stl_vector.h:1045: Assertion '__n < this->size()' failed." >"$TMP/found"
address_report ABRT '' '' 'an index is outside a vector or another container' "$died"
rm "$TMP/found"

error='Main.c:3:6: runtime error:'
on_line_3 errors "$error index -1 out of bounds for type 'char [105][7]'" 'index -1 is outside an array of length 105'
on_line_3 errors "$error division by zero" 'it divides by 0'
on_line_3 errors "$error shift exponent 70 is too large" 'a run-time check reports "shift exponent 70 is too large"'
said errors "$error load of address 0x60 with insufficient space for an object of type 'int'" ''
said errors "NotMain.c:3:6: runtime error: division by zero" ''
no_return='a.c:1: `spells` (lines 1 to 4) can end without a `return`'
said errors 'Main.c:1:5: runtime error: execution reached the end of a value-returning function' "$no_return"

warning='Main.c:3:6: warning:'
said compiler 'Main.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]' "$no_return"
on_line_3 compiler "$warning 'b' may be used uninitialized [-Wmaybe-uninitialized]" '`b` may have no value yet'
on_line_3 compiler "$warning variable 'b' is uninitialized when used here [-Wuninitialized]" '`b` may have no value yet'
needs="\`memset\` needs \`#include <string.h>\`, or Luogu's GCC refuses it"
on_line_3 compiler "$warning implicit declaration of function 'memset' [-Wimplicit-function-declaration]
Main.c:2:1: note: include '<string.h>' or provide a declaration of 'memset'" "$needs"
on_line_3 compiler "$warning implicitly declaring library function 'memset' [-Wimplicit-function-declaration]
Main.c:3:6: note: include the header <string.h> or explicitly provide a declaration for 'memset'" "$needs"
on_line_3 compiler "$warning return type defaults to 'int' [-Wimplicit-int]" \
    "Luogu's GCC refuses this: \"return type defaults to 'int'\""
said compiler "$warning implicit declaration of function 'gets' [-Wimplicit-function-declaration]" ''
said compiler "$warning comparison of distinct pointer types lacks a cast [-Wcompare-distinct-pointer-types]" ''
on_line_3 compiler "$warning assignment from incompatible pointer type [-Wincompatible-pointer-types]" \
    "Luogu's GCC refuses this: \"assignment from incompatible pointer type\""
said compiler "$warning unused variable 'b' [-Wunused-variable]" ''

windows='comes with Windows compilers only, and the judges run Linux. Can it go, or give way to something standard?'
said compiler 'Main.c:1:10: fatal error: conio.h: No such file or directory' "Cause: \`conio.h\` $windows"
said compiler "Main.c:1:10: fatal error: 'windows.h' file not found" "Cause: \`windows.h\` $windows"
said compiler "Main.c:3:5: error: 'scanf_s' was not declared in this scope; did you mean 'scanf'?" "Cause: \`scanf_s\` $windows"
for name in strrev strupr itoa; do
    said compiler "Main.c:(.text+0x5d): undefined reference to \`$name'" "Cause: \`$name\` $windows"
done
# refused MESSAGE HINT
refused() { said compiler "Main.c:3:5: error: $1" "Cause: a.c:3: $1: \`a[i] = b;\`. $2"; }
refused "'geth' was not declared in this scope; did you mean 'getch'?" \
    'This name is not known here. Is it misspelt, or is its declaration, `#include` or `import` missing?'
refused "conflicting types for 'getch'" \
    'This is the first error; later ones may only follow from it. What is amiss on this line, or the one before?'
refused "')' or ',' expected" 'Is a `)` missing?'
for clash in "'int y1' redeclared as different kind of entity" "redefinition of 'y1' as different kind of symbol" \
    "'long long int y1 [26][2]' redeclared as different kind of entity"; do
    refused "$clash" 'The maths library already has the name `y1`. Can yours have another?'
done
for clash in "'int time' redeclared as different kind of entity" "reference to 'next' is ambiguous"; do
    refused "$clash" 'Does the library, or another line, have this name already? Can yours have another?'
done
said compiler '  "_main", referenced from:' 'Cause: it has no `main` to start from. Is the name misspelt?'
said compiler "Main.c:(.text+0x34): relocation truncated to fit: R_X86_64_PC32 against symbol" \
    'Cause: its global arrays are too large to build. Does a size have too many digits?'

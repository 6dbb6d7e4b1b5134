# shellcheck shell=sh
# Solutions that are slow to build or to fail, or rarely met.
. tests/checks/helpers/judging.sh

if has_sanitizers 'endless recursion'; then
    write_changed recursion.c -e 's/^    visited.row..column. = true;/    visited[row][column] = board[row][column] == letter;/' \
        -e 's/^        const char cell = /volatile char pad[999]; pad[0] = 0; &/'
    expect 'endless recursion' judges 1 '^(MLE|RE) ' '^Cause: recursion.c:[0-9]+: .* the stack overflows'
fi

write_changed hoards.c -f tests/checks/wrong/lianliankan/marks_undone.sed \
    -e 's/<stdio.h>/<stdio.h>\
#include <stdlib.h>/; s/^    visited.row..column. = true;/& static char *volatile kept; *(kept = malloc(4096)) = 1;/'
expect 'a rule about work, broken in memory' is_told 'out of memory.*each cell only once' '^MLE '

PROBLEM=word_square
if has_tools 'C++' "${CXX:-c++}"; then
    write_changed all.cpp -e 's/<stdio.h>/<bits\/stdc++.h>/' \
        -e 's/^    return 0;/    return std::vector<int>(100).at(size);/'
    expect 'bits/stdc++.h, and an exception' judges 1 '^AC .*sample1' '^RE ' \
        "^Cause: $(at '.at('): .* it aborts after .*vector" '^Cause: .*fails on one with a side of 100'
fi

if has_tools 'an empty vector' "${CXX:-c++}" && has_sanitizers 'an empty vector'; then
    write_solution rows.cpp <<'END'
#include <iostream>
#include <string>
#include <vector>
int main() {
    std::vector<std::string> rows;
    std::cin >> rows[0];
}
END
    # libc++ has no such assertion, so there a sanitizer speaks.
    expect 'an empty vector' is_told 'rows.cpp:6: (an index is outside a vector|.*binding to null pointer)'
fi

if has_sanitizers 'a division by 0'; then
    write_changed divides.c 's/^    return 0;/    volatile int none = 0, one = size \/ none; return one * 0 + 1;/'
    expect 'a division by 0' judges 1 "^Cause: $(at none): it divides by 0"
fi

if can_size_arrays 'huge arrays'; then
    write_solution huge.c <<'END'
volatile char huge[3000][1 << 20];
int main(void) { return huge[0][0] + 1; }
END
    expect 'huge arrays' judges 1 '^MLE ' '^Cause: its global arrays take 3000 MB' '!HUSTOJ'
fi

MEMORY_LIMIT=200
write_changed roomy.c 's/^    return 0;/    static volatile char room[130 << 20]; for (int i = 0; size == 64 \&\& i < 130 << 20; i += 999) room[i] = 1; return 0;/'
expect 'more than Luogu gives' judges 0 '^Warning: it needed more than 1 s or 125 MB'
MEMORY_LIMIT=''

PROBLEM=monster_light TIME_LIMIT=0.2
write_changed slow.c 's/^        const Place from = queue\[head\];/& for (volatile int i = 0; i < rows * columns; i++) {}/'
expect 'too slow when large' judges 1 '^AC .*sample1' '^TLE ' '^Cause: it is right on the cases run with up to [0-9]+ cells.* too slow'
PROBLEM=word_square
write_changed endless.c 's/^    return 0;/    for (volatile int n = 0; n == 0;) {} return 0;/'
expect 'an endless loop' judges 1 '^0 of' '^Cause: it runs out of time even on input this small.* same cells again'

# The case with many sources stops a search that clears a whole map for each.
PROBLEM=monster_light TIME_LIMIT=1
write_changed clears.c 's/^        const Place from = queue\[head\];/& if (level[from.row][from.column] == BRIGHTEST) { static char seen[1 << 20]; void *(*volatile clear)(void *, int, size_t) = memset; clear(seen, 0, sizeof seen); }/; s/<stdlib.h>/&\
#include <string.h>/'
expect 'work for each source' judges 1 '^TLE .*lamps'

if has_tools 'pop(0)' python3; then
    write_solution front.py </dev/null
    sed 's/deque(\(.*\))$/[\1]/; s/popleft()/pop(0)/' tests/checks/right/monster_light.py >"$SOL"
    expect 'pop(0)' is_told \
        "too slow .* same work done again[^.]*\\? Or does .*pop\\(0\\).* at $(at 'pop(0)'), [^.]*\\? .*deque" \
        '!Or does .*array'
fi

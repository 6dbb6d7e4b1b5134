# Follows only the first `i` beside a `y`.
# Cause: has another `i` beside it
s/if (spells(0, row, column, direction)) {/if (!spells(0, row, column, direction)) { const int r = row + ROW_STEP[direction], c = column + COLUMN_STEP[direction]; if (r >= 0 \&\& c >= 0 \&\& grid[r][c] == WORD[1]) break; } else {/

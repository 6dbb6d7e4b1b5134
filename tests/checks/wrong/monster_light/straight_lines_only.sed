# Lets light go on only the way that it came.
# Cause: turns corners
s/if (to.row < 0 ||/const int r = 2 * from.row - to.row, c = 2 * from.column - to.column; if ((map[from.row][from.column] == '0' \&\& (r < 0 || c < 0 || r >= rows || c >= columns || level[r][c] != dimmed + 2)) || to.row < 0 ||/

# As in Python, row -1 is the last row, but a letter there is not the pair's other cell.
# Cause: neither wraps
s/return row >= 0 /return row >= -1 /
s/^static bool visited\[SIDE\]\[SIDE\];/static bool marks[SIDE + 1][SIDE], (*const visited)[SIDE] = marks + 1;/
s/memset(visited, 0, sizeof visited)/memset(marks, 0, sizeof marks)/
s/cell = board\[next_row\]/cell = board[(next_row + SIDE) % SIDE]/
s/if (cell == letter)/if (cell == letter \&\& next_row >= 0)/

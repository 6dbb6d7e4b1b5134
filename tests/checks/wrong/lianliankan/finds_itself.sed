# Does not mark the cell that it starts from.
# Cause: one only has an open cell beside it
s/^    visited\[row\]\[column\] = true;/    visited[row][column] = board[row][column] == '.';/

# Opens only one cell of a removed pair.
# Cause: both cells of a removed pair
s/board\[row\]\[column\] = '.';/board[row][column] = '#';/

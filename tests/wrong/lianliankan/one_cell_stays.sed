# Opens only one cell of a removed pair.
s/board\[row\]\[column\] = '.';/board[row][column] = '#';/

# Opens only one cell of a removed pair.
# Cause: it gives up, though .* in the order (AB|BA)
s/board\[row\]\[column\] = '.';/board[row][column] = '#';/

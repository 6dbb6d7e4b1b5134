# Takes the edge for the end of the word.
# Cause: edge cuts off
/row >= size/{n;s/false/letter > 1/;}
s/^ *kept\[row + i.*/{ const int r = row + i * ROW_STEP[direction], c = column + i * COLUMN_STEP[direction]; if (r >= 0 \&\& c >= 0) kept[r][c] = true; }/

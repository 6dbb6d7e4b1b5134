# Ignores the letter case.
# Cause: capitals never match
s/grid\[row\]\[column\] \([!=]= WORD\)/(grid[row][column] | 32) \1/

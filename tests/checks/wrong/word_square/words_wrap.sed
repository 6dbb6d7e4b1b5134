# Runs on from the end of one row into the next.
# Cause: does not wrap
s/^    if (row < 0 || row >= size/    if (column == size) row++, column = 0;&/

# Reads the last letter past the right edge, from the next row, as it would in an array just 100 wide.
# Cause: side of up to 99, and fails on one with a side of 100\.
s/^    if (row < 0 || row >= size/    if (letter == 6 \&\& row >= 0 \&\& column == 100) row++, column = 0;&/

# Steps past the right edge into the next row, as it would in an array just 1000 wide.
# Cause: fails on one with a side of 1000\.
s/const \(Place to = .*\)/\1 if (to.column == 1000) to = (Place){to.row + 1, 0};/

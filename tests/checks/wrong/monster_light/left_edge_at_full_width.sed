# Steps past the left edge into the row before, as it would in an array just 1000 wide.
# Cause: fails on one with a side of 1000\.
s/const \(Place to = .*\)/\1 if (to.column == -1) to = (Place){to.row - 1, 999};/

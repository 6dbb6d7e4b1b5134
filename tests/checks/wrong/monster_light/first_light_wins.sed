# Never brightens a cell that has some light.
# Cause: the brightest light
s/level\[to.row\]\[to.column\] < dimmed/dimmed > 0 \&\& level[to.row][to.column] == 0/

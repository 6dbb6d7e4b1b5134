# Never brightens a cell that has some light.
s/level\[to.row\]\[to.column\] < dimmed/dimmed > 0 \&\& level[to.row][to.column] == 0/

# Loses no light on a step up or left.
# Cause: too far going left and up, .* We also tried this input mirrored
s/level\[to.row\]\[to.column\] < dimmed) {/level[to.row][to.column] < dimmed + (direction % 2 == 0) \&\& tail < BRIGHTEST * rows * columns) {/
s/(uint8_t)dimmed/(uint8_t)(dimmed + (direction % 2 == 0))/

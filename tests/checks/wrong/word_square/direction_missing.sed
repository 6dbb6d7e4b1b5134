# Has a direction table one entry short.
# Cause: misses words that run up-right,
s/direction < DIRECTIONS;/direction < DIRECTIONS - 1;/

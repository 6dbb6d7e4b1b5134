# Has a direction table one entry short.
# Cause: misses words that run up-right \(row 5, column 11 
s/direction < DIRECTIONS;/direction < DIRECTIONS - 1;/

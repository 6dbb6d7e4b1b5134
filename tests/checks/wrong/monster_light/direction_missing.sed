# Has a direction table one entry short.
# Cause: one step from `Y`, going right 
s/direction < DIRECTIONS;/direction < DIRECTIONS - 1;/

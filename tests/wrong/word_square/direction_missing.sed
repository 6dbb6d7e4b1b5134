# Has a direction table one entry short.
s/direction < DIRECTIONS;/direction < DIRECTIONS - 1;/

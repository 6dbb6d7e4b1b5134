# Has a direction table one entry short.
# Cause: light spreads alike
s/direction < DIRECTIONS;/direction < DIRECTIONS - 1;/

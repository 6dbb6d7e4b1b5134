# Has a direction table one entry short.
# Cause: light spreads alike .* `Y0`
s/direction < DIRECTIONS;/direction < DIRECTIONS - 1;/

# Walks in eight directions.
# Cause: no diagonal steps
s/DIRECTIONS = 4/DIRECTIONS = 8/
s/{-1, 1, 0, 0}/{-1, 1, 0, 0, 1, 1, -1, -1}/
s/{0, 0, -1, 1}/{0, 0, -1, 1, 1, -1, 1, -1}/

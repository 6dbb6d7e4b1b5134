# Lets a path leave one side of the board and come in at the other.
# Cause: neither wraps
s/next_column = column + COLUMN_STEP\[direction\]/next_column = (column + COLUMN_STEP[direction] + SIDE) % SIDE/

# Lets light leave one side and come in at the other.
# Cause: does not wrap
s/from.column + COLUMN_STEP\[direction\]/(& + columns) % columns/

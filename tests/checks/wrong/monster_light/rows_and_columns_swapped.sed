# Checks a row against the width and a column against the height.
# Cause: N rows of M cells
s/to.row >= rows/to.row >= columns/
s/to.column >= columns)/to.column >= rows)/

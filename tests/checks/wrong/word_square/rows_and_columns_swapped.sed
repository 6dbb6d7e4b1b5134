# Prints the marks transposed.
# Cause: keeps cells of a column
s/putchar(kept\[row\]\[column\]/putchar(kept[column][row]/

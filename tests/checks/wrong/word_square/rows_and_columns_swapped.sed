# Prints the marks transposed.
# Cause: must not be swapped
s/putchar(kept\[row\]\[column\]/putchar(kept[column][row]/

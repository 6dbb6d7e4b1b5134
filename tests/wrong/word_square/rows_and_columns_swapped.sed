# Prints the marks transposed.
s/putchar(kept\[row\]\[column\]/putchar(kept[column][row]/

# Prints the marks transposed.
# Cause: misses the word that starts
s/putchar(kept\[row\]\[column\]/putchar(kept[column][row]/

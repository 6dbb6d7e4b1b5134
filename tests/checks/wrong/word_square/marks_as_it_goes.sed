# Marks each letter before the word is complete.
# Cause: unfinished word
s/^    return spells(letter + 1/    kept[row][column] = true;&/

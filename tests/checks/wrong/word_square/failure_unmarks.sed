# Clears the marks along a search that fails.
# Cause: shares a letter with an unfinished one
s/^    return spells(letter + 1/    if (spells(letter + 1/
s/^ *direction);/direction)) return true; return letter > 0 \&\& (kept[row][column] = false);/

# Overwrites a word as soon as it is found, which breaks the words that cross it.
# Cause: finds that word when the other letters are gone
s/if (grid\[row\]\[column\] != WORD\[letter\]/& || kept[row][column]/

# Overwrites a word as soon as it is found, which breaks the words that cross it.
# Cause: may cross
s/if (grid\[row\]\[column\] != WORD\[letter\]/& || kept[row][column]/

# Words are sought from the first cell only.
# Cause: loses a word in the middle .* moved to the top-left corner, and it passed that\. .* from every cell
s/if (grid\[row\]\[column\] == WORD\[0\])/if (row + column == 0)/

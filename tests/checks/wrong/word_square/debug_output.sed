# Has a printf left in.
# Cause: also prints the line `found at
s/if (spells(0, row, column, direction)) {/& printf("found at %d %d\\n", row, column);/

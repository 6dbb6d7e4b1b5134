# Stops at the first word in the grid.
# Cause: can be several words
s/if (spells(0, row, column, direction)) {/if (!found \&\& spells(0, row, column, direction)) { found = true;/
s/^static int size;/& static bool found;/

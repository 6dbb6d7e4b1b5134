# Has a printf left in.
s/if (spells(0, row, column, direction)) {/& printf("found at %d %d\\n", row, column);/

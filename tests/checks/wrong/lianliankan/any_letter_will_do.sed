# Ends a path at the first letter that it meets.
# Cause: end at the same letter
s/if (cell == letter) {/if (cell >= 'A') {/

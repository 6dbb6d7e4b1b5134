# Wants at least one open cell between a pair.
# Cause: side by side
s/if (cell == letter) {/if (cell == letter \&\& board[row][column] == '.') {/

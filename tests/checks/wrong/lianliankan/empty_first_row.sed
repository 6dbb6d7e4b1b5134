# Reads lines, and forgets the rest of the first.
# Cause: line end after a number
s/if (scanf("%10s", board\[row\]) != 1)/if (scanf("%10[^\\n]", memset(board[row], 0, SIDE)) < 0 || getchar() < 0)/

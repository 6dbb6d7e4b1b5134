# Backtracks, and so tries every path.
# Cause: out of time.*each cell only once
/^static bool take_partner/,/^}/s/^    return false;/    return visited[row][column] = false;/

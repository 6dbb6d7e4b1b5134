# Backtracks, and so tries every path.
# Cause: each cell only once.*out of time
/^static bool take_partner/,/^}/s/^    return false;/    return visited[row][column] = false;/

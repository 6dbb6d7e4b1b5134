# Returns whatever its first step finds.
# Cause: a dead end
s/if (cell == '\.' && \(.*\))$/if (cell == '.') return \1; if (0)/

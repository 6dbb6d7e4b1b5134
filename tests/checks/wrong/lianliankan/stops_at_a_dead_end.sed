# Returns whatever its first step finds.
# Cause: among dead ends
s/if (cell == '\.' && \(.*\))$/if (cell == '.') return \1; if (0)/

# Has a wrong level in its table.
# Cause: `F` .* 4 steps, and no more
s/'F' ? 12/'F' ? 13/

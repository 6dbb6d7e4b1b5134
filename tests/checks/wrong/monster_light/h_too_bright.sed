# Has a wrong level in its table.
# Cause: `H` .* 6 steps, and no more
s/'H' ? 14/'H' ? 15/

# Has a wrong level in its table.
# Cause: `H` .* 6 steps, and no more.* start above 14, .* below 7
s/'H' ? 14/'H' ? 15/

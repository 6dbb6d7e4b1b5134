# Has a wrong level in its table.
# Cause: `F` .* 4 steps, and no more.* start above 12, .* below 7
s/'F' ? 12/'F' ? 13/

# Has a wrong level in its table.
# Cause: `Y` .* 7 steps, and no more.* start above 15, .* below 7
s/'Y' ? 15/'Y' ? 16/

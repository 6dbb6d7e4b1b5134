# Has a wrong level in its table.
# Cause: `Y` .* 7 steps, and no more
s/'Y' ? 15/'Y' ? 16/

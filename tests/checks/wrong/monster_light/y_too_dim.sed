# Has a wrong level in its table.
# Cause: `Y` .* protects 7 steps\.
s/'Y' ? 15/'Y' ? 14/

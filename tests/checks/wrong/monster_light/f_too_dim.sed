# Has a wrong level in its table.
# Cause: `F` .* protects 4 steps\.
s/'F' ? 12/'F' ? 11/

# Has a wrong level in its table.
# Cause: `H` .* protects 6 steps\.
s/'H' ? 14/'H' ? 13/

# Has its bound one too small.
# Cause: first and last rows
s/column >= size)/column >= size - 1)/

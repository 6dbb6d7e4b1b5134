# Has <= for <.
# Cause: along the edges
s/to.row < 0/to.row <= 0/

# Reads 100 characters for a board.
# Cause: take a line end for a cell
s/"%10s"/"%10c"/

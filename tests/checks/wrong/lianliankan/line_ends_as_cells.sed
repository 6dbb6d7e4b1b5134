# Reads 100 characters for a board.
# Cause: takes a line end for a cell
s/"%10s"/"%10c"/

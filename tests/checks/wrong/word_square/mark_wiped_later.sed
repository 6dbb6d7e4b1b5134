# Lets each direction overwrite the mark of the y.
# Cause: keeps only a part of a word .* is a mark wiped later
s/spells(0, row, column, direction)/(kept[row][column] = &)/

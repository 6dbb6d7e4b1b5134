# Stops at the first word from a cell.
s/^        }$/            break; }/

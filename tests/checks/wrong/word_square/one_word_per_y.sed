# Stops at the first word from a cell.
# Cause: finds that word when the other letters are gone
s/^        }$/            break; }/

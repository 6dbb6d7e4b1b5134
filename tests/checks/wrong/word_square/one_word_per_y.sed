# Stops at the first word from a cell.
# Cause: one `y` can start several
s/^        }$/            break; }/

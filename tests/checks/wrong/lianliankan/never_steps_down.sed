# Has a wrong sign in its table.
# Cause: may go up, down, left and right
s/{-1, 1, 0, 0}/{-1, -1, 0, 0}/

# Has no room for a side of 1000.
# Cause: from a side of 1000 on
s/MAX_SIDE = 10000/MAX_SIDE = 999/

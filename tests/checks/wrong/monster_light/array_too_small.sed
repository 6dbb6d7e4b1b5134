# Has no room for a side of 1000.
# Cause: fails on one with a side of 1000
s/MAX_SIDE = 10000/MAX_SIDE = 999/

# Has no room for a grid of 100.
# Cause: from a side of 100 on
s/MAX_SIZE = 5000/MAX_SIZE = 99/

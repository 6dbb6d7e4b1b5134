# Has no room for a grid of 100.
# Cause: side of up to 99, and fails on one with a side of 100\. Is a fixed size
s/MAX_SIZE = 5000/MAX_SIZE = 99/

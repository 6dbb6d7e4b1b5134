# Has no room for a grid of 100.
s/MAX_SIZE = 5000/MAX_SIZE = 99/

# Has the letter O for the digit.
# Cause: that no light reaches.* the character `'0'`, with its quotes
s/'0'/'O'/

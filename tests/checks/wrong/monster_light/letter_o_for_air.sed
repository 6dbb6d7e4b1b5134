# Has the letter O for the digit.
# Cause: that no light reaches
s/'0'/'O'/

# Looks for another word.
# Cause: loses a word in the middle of the grid, in each of the 8
s/"yizhong"/"yizhang"/

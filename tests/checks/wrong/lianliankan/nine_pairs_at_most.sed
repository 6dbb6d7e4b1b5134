# Has room for one pair too few.
# Cause: every pair can go, in the order ABCDEFGHIJ
s/while (next < MAX_PAIRS/while (next < 9/

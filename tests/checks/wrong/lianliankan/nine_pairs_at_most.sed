# Has room for one pair too few.
# Cause: ten pairs
s/while (next < MAX_PAIRS/while (next < 9/

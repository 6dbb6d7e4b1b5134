# Has room for one pair too few.
s/while (next < MAX_PAIRS/while (next < 9/

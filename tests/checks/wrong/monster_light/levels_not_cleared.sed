# Keeps the light of one map for the next.
# Cause: kept between cases
s/^            level\[row\]\[column\] = /if (map[row][column] != '0') &/
s/if (level\[row\]\[column\] > 0/& \&\& map[row][column] != '0'/

# Starts from one source.
# Cause: every source shines
s/if (level\[row\]\[column\] > 0/& \&\& tail == 0/

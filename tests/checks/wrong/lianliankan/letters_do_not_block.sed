# Walks through other letters.
# Cause: removes pair A, which no path
s/if (cell == '.' \&\&/if (cell != '#' \&\&/

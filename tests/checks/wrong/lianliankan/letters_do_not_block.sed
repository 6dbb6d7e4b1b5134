# Walks through other letters.
# Cause: other letters block
s/if (cell == '.' \&\&/if (cell != '#' \&\&/

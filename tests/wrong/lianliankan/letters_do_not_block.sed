# Walks through other letters.
s/if (cell == '.' \&\&/if (cell != '#' \&\&/

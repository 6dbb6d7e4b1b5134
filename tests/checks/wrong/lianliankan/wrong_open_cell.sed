# Looks for the wrong character.
# Cause: open cells join a pair
s/cell == '\.' &&/cell == ',' \&\&/

# Takes only letters for obstacles.
# Cause: `#` is a wall
s/cell == '\.' &&/cell < 'A' \&\&/

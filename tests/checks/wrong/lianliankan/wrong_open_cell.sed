# Looks for the wrong character.
# Cause: one open cell joins the pair
s/cell == '\.' &&/cell == ',' \&\&/

# Keeps the end of a longer answer from the board before.
# Cause: kept between cases
s/char order\[/static &/

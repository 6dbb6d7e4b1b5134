# Keeps the end of a longer answer from the board before.
s/char order\[/static &/

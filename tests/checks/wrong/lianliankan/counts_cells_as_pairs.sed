# Forgets that a pair is two cells.
# Cause: gives up even on the simplest
s|letters / 2|letters|

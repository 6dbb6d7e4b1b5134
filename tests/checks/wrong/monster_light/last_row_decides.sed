# Lets each row overwrite what the earlier ones showed.
# Cause: moved down to the last row, and it passed that\. .*Can a later cell
/^static bool monster_can/,/^}/s/int row = 0/int row = rows - 1/

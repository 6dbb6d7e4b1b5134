# Lets each row overwrite what the earlier ones showed.
# Cause: It is right when the same picture is moved down to the last row\.$
/^static bool monster_can/,/^}/s/int row = 0/int row = rows - 1/

# Looks at one row too few.
# Cause: every cell must be
/^static bool monster_can/,/^}/s/row < rows;/row < rows - 1;/

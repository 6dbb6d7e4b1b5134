# Looks at one row too few.
# Cause: every cell counts
/^static bool monster_can/,/^}/s/row < rows;/row < rows - 1;/

# Gives up after 30 steps.
# Cause: of any length
s/^static bool take_partner(int row, int column, char letter/&, int steps/
s/take_partner(next_row, next_column, letter/steps < 30 \&\& &, steps + 1/
s/!take_partner(row, column, letter/&, 0/

# Plays by the rule of the arcade game.
# Cause: may turn any number
s/^static bool take_partner(int row, int column, char letter/&, int last, int legs/
s/take_partner(next_row, next_column, letter/legs + (direction != last) <= 3 \&\& &, direction, legs + (direction != last)/
s/!take_partner(row, column, letter/&, -1, 0/

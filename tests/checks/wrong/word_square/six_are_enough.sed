# Compares the `g`, and keeps the rest whatever comes of it.
# Cause: keeps letters of `yizhonx`, .* Does it take fewer than 7
s/^    return spells(letter + 1/    for (int i = 0; letter == 5 \&\& i < 6; i++) kept[row - i * ROW_STEP[direction]][column - i * COLUMN_STEP[direction]] = true;&/

# Searches depth first, free to turn at every letter.
# Cause: does not bend
s/^    return spells(letter + 1, .*/    bool found = false; for (int turn = 0; turn < DIRECTIONS; turn++)/
s/^ *direction);/        found |= spells(letter + 1, row + ROW_STEP[turn], column + COLUMN_STEP[turn], 0); return kept[row][column] |= found, found;/
s/for (int i = 0; i < WORD_LENGTH/for (int i = 0; i < 0/

# Marks one cell past the `g`.
# Cause: also the cell next to its end
s/i < WORD_LENGTH; i++)/i <= WORD_LENGTH; i++) if (row + i * ROW_STEP[direction] >= 0 \&\& column + i * COLUMN_STEP[direction] >= 0)/

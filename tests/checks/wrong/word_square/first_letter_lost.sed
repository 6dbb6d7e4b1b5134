# Marks a word from its second letter on.
# Cause: `\*`, not `y`.*all seven letters
s/for (int i = 0; i < WORD_LENGTH/for (int i = 1; i < WORD_LENGTH/

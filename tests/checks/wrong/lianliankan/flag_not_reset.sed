# Remembers that an earlier search found its pair.
# Cause: removes B after A, though no path
s/^static bool remove_pair.*/static bool found; &/
s/if (!take_partner(row, column, letter))/if (!(found |= take_partner(row, column, letter)))/
s/^    int removed = 0;/& found = false;/
s/^                board\[row\]\[column\] = '.';/for (int i = 0; i < 100; i++) if (board[i \/ 10][i % 10] == letter) board[i \/ 10][i % 10] = '.';/

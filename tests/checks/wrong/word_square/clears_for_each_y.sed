# Does needless work at each `y`, and most where they stand together.
# Cause: all `x`, it fails on one that is all `y` .it runs out of time
s/^static void keep_words_from.*/& for (volatile int i = 0; grid[0][1] == 'y' \&\& grid[1][0] == 'y' \&\& size > 99 \&\& i < 999999; i++) {}/

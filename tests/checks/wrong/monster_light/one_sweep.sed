# Lets light step up or left only from its source.
# Cause: within 7 steps of `Y`, going left and up,
s/if (to.row < 0 ||/if ((direction % 2 == 0 \&\& map[from.row][from.column] == '0') || to.row < 0 ||/

# Has its threshold one too high.
# Cause: going right, down, left and up, .* level 8 is safe
s/SPAWN_LEVEL = 7/SPAWN_LEVEL = 8/

# Has its threshold one too high.
# Cause: all its sources stop short
s/SPAWN_LEVEL = 7/SPAWN_LEVEL = 8/

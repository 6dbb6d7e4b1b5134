# Keeps the light of one map for the next.
s/memset(level.*/continue;/

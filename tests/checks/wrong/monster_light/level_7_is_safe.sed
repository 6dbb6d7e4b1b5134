# Has < for <=.
# Cause: level 7 is dark
s/<= SPAWN_LEVEL/< SPAWN_LEVEL/

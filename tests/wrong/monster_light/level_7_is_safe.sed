# Has < for <=.
s/<= SPAWN_LEVEL/< SPAWN_LEVEL/

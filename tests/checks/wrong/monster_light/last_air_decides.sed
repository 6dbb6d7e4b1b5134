# Lets each air cell overwrite what the earlier ones showed.
# Cause: one dark cell is enough
s/^static bool monster_can_spawn(void) {/& bool dark = false;/
s/ && \(level.row..column. <= SPAWN_LEVEL\))/) dark = \1; else if (false)/
s/^    return false;/    return dark;/

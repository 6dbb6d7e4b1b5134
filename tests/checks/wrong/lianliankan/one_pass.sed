# Tries each letter once.
# Cause: tried again
/^            next = 0;/d

# Keeps the marks of one search for the next.
# Cause: marks stop the next\?$
/memset(visited/d

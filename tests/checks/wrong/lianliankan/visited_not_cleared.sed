# Keeps the marks of one search for the next.
# Cause: marks must not stop the next
/memset(visited/d

# Keeps the marks of one search for the next.
/memset(visited/d

# Keeps the marks of one search for the next.
# Cause: it gives up, though .* in the order (AB|BA)
/memset(visited/d

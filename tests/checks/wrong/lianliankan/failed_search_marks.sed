# Clears its marks only after a removal.
# Cause: fails leaves no marks
/memset(visited/d
s/^            next = 0;/& memset(visited, 0, sizeof visited);/
s/^    int removed = 0;/& memset(visited, 0, sizeof visited);/

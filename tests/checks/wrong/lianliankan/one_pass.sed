# Tries each letter once.
# Cause: though B can go and then A .* its letters renamed
/^            next = 0;/d

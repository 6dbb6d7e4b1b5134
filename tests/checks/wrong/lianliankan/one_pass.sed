# Tries each letter once.
# Cause: though B can go and then A .* We also tried this input with its letters renamed.*, and it passed that\. Is a blocked pair tried again
/^            next = 0;/d

# Says Yes when all is safe.
# Cause: answers swapped
s/"Yes" : "No"/"No" : "Yes"/

# Says Yes when all is safe.
# Cause: Yes means
s/"Yes" : "No"/"No" : "Yes"/

# Looks for another word.
# Cause: finds none in any direction
s/"yizhong"/"yizhang"/

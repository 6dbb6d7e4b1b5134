# Looks for another word.
# Cause: keeps no word
s/"yizhong"/"yizhang"/

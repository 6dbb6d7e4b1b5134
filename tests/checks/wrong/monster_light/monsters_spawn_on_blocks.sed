# Looks for darkness in every cell, air or not.
# Cause: only on air
s/map\[row\]\[column\] == '0' \&\& //

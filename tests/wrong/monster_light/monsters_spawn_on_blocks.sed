# Looks for darkness in every cell, air or not.
s/map\[row\]\[column\] == '0' \&\& //

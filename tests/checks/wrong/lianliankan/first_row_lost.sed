# Has > for >=.
# Cause: first and last rows
s/return row >= 0/return row > 0/

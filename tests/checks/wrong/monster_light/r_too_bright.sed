# Has a wrong level in its table.
# Cause: protects nothing
s/'R' ? 7/'R' ? 9/

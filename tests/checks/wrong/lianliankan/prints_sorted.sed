# Puts each letter at its place in the alphabet.
# Cause: order in which they go
s/order\[removed++\] = letter;/order[removed] = (char)('A' + removed); removed++;/

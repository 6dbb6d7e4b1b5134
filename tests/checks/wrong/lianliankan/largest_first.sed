# Starts from the end of the alphabet.
# Cause: smallest letter
s/'A' + next++/'Z' - next++/

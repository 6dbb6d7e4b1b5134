# Takes yizhon for the word.
# Cause: does not compare the `g`
s/!= WORD\[letter\]/& \&\& letter < 6/

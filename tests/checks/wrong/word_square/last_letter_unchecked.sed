# Takes yizhon for the word.
# Cause: on no straight word \(7 in all
s/!= WORD\[letter\]/& \&\& letter < 6/

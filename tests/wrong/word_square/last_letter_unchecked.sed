# Takes yizhon for the word.
s/!= WORD\[letter\]/& \&\& letter < 6/

# Takes yizhon for the word.
# Cause: keeps letters of `yizhonx`, 
s/!= WORD\[letter\]/& \&\& letter < 6/

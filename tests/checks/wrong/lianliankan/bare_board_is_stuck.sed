# Wants at least one removal.
# Cause: without letters
s/removed == pairs ?/removed \&\& &/

# Wants at least one removal.
# Cause: gives an empty line
s/removed == pairs ?/removed \&\& &/

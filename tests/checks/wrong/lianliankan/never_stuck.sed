# Prints what it could remove, even if pairs are left.
# Cause: can never go
s/removed == pairs ? order : "My God!"/order/

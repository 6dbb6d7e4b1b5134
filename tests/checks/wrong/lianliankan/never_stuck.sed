# Prints what it could remove, even if pairs are left.
# Cause: if any pair stays
s/removed == pairs ? order : "My God!"/order/

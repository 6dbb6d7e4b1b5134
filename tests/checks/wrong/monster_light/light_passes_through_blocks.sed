# Spreads light into every cell.
# Cause: `#` blocks light
s/map\[to.row\]\[to.column\] == '0' && //

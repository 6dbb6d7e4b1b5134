# Takes only # for opaque.
# Cause: sources block light
s/map\[to.row\]\[to.column\] == '0'/map[to.row][to.column] != '#'/

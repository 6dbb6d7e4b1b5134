# Sees that R never protects, and treats it as air that needs no light.
# Cause: sources block light
s/map\[to.row\]\[to.column\] == '0'/(& || map[to.row][to.column] == 'R')/

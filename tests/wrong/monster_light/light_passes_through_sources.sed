# Takes only # for opaque.
s/map\[to.row\]\[to.column\] == '0'/map[to.row][to.column] != '#'/

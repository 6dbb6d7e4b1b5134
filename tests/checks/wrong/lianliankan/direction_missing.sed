# Never steps up.
# Cause: a path of open cells joins pair A
s/int direction = 0;/int direction = 1;/

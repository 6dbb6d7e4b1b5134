# Never steps up.
# Cause: away from its goal
s/int direction = 0;/int direction = 1;/

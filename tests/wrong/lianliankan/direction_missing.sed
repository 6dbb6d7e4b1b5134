# Never steps up.
s/int direction = 0;/int direction = 1;/

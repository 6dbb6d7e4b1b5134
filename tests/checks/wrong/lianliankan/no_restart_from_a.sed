# Goes on to the next letter after a removal, and returns to A only at the end of the alphabet.
# Cause: takes C after B, though pair A can go
s/^            next = 0;/            again = true;/
s/int next = 0;/& bool again = false;/
s/const char letter = (char)('A' + next++);/& if (next == MAX_PAIRS \&\& again) next = again = 0;/

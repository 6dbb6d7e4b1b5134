# Goes round the alphabet until all pairs are gone.
# Cause: out of time.*Does the search end
s/while (next < MAX_PAIRS &&/while ((next %= MAX_PAIRS) >= 0 \&\&/
s/    int next = 0;/    volatile int next = 0;/

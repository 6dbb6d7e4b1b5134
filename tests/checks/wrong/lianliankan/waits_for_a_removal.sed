# Goes round the alphabet until all pairs are gone.
# Cause: the search must end.*out of time
s/while (next < MAX_PAIRS &&/while ((next %= MAX_PAIRS) >= 0 \&\&/
s/    int next = 0;/    volatile int next = 0;/

# When it is stuck, it undoes a removal and tries the next.
# Cause: out of time.*no need to try other orders
s/^static void solve(void) {/static bool search(void) { char saved[sizeof board]; memcpy(saved, board, sizeof board); for (char letter = 'A'; letter <= 'J'; letter++) if (remove_pair(letter)) { const bool done = search(); memcpy(board, saved, sizeof board); if (done) return true; } return count_pairs() == 0; } & search();/

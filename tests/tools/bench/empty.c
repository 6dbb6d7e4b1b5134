/* The floor of the benchmark at the judges' own sizes, where starting up is nearly all there is. */
int main(void) { return 0; }

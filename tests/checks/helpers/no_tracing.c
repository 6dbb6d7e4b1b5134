/* Stands in for `ptrace` in process.c, as on a system that refuses it. */
long refuse_to_trace(int request, ...);

long refuse_to_trace(int request, ...) {
    (void)request;
    return -1;
}

/* Part of every build with sanitizers, as C or C++. */
#ifdef __cplusplus
extern "C" {
#endif
int getchar(void);
int fflush(void *stream);

/* An abort would lose what is not yet written, such as GCC 11's failed assertions. */
void __asan_on_error(void) { fflush(0); } /* NOLINT(bugprone-reserved-identifier) */

/* AddressSanitizer does not see what the C library's own gets writes. */
__attribute__((weak)) char *gets(char *line) {
    char *end = line;
    int c = getchar();
    if (c < 0)
        return 0;
    for (; c >= 0 && c != '\n'; c = getchar())
        *end++ = (char)c;
    *end = '\0';
    return line;
}
#ifdef __cplusplus
}
#endif

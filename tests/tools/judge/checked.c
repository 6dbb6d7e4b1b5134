/* Part of every build with sanitizers, as C or C++, in any standard from GNU C89 on. */
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
int getchar(void);
int fflush(void *stream);
int snprintf(char *text, size_t size, const char *format, ...);

/* NOLINTBEGIN(bugprone-reserved-identifier): AddressSanitizer's, and weak to link without it. */
__attribute__((weak)) int __asan_get_report_access_type(void); /* 1 for a write */
__attribute__((weak)) size_t __asan_get_report_access_size(void);
__attribute__((weak)) void *__asan_get_report_address(void); /* the first byte outside */
__attribute__((weak)) const char *__asan_get_report_description(void);
__attribute__((weak)) void *__asan_region_is_poisoned(const void *start, size_t size);
__attribute__((weak)) void __sanitizer_report_error_summary(const char *line); /* prints it */
__attribute__((visibility("default"))) void __asan_on_error(void);
/* NOLINTEND(bugprone-reserved-identifier) */

/* For `%105s`, AddressSanitizer checks 106 bytes, whatever was stored. If the characters on both
 * sides of the array's end allow that a shorter string ended inside, this prints a mark for
 * causes/crash_reports.c, with how far before the end the last '\0' is. */
__attribute__((no_sanitize_address)) static void mark_if_fitted(const char *end, size_t size) {
    /* The gaps between local variables hold leftovers; the others hold no text. */
    const char kind = *__asan_get_report_description();
    const bool has_leftovers = kind != 'g' && kind != 'h'; /* global-..., heap-... */
    size_t inside = 0, outside = 0;
    bool is_uniform = true;
    const char *c = end - 1;
    for (; inside < size && !__asan_region_is_poisoned(c, 1) && *c; c--) {
        is_uniform &= *c == end[-1];
        inside++;
    }
    if (__asan_region_is_poisoned(end - inside - 2, 2)) /* no character and '\0' come before them */
        return;
    while (end[outside] >= '\t' && end[outside] <= '~')
        outside++;
    const bool is_filled = is_uniform && inside > outside && end[0] != end[-1]; /* by memset */
    if (end[outside] != '\0' || (has_leftovers && is_filled))
        outside = 0; /* no part of the string */
    if (inside + outside + 1 < size && (outside == 0 || has_leftovers)) {
        char mark[64];
        snprintf(mark, sizeof mark, "A string may end at -%zu", inside + 1);
        __sanitizer_report_error_summary(mark);
    }
}

/* Runs before each report. */
void __asan_on_error(void) { /* NOLINT(bugprone-reserved-identifier) */
    fflush(0); /* an abort would lose what is not yet written, such as GCC 11's failed assertions */
    if (__asan_get_report_access_type() == 1)
        mark_if_fitted((const char *)__asan_get_report_address(), __asan_get_report_access_size());
}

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

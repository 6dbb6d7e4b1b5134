/* What the tools need from the system, in standard C. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_COMMAND = 8192, EXIT_TROUBLE = 2 };

static inline _Noreturn void give_up(const char *what) {
    perror(what);
    exit(EXIT_TROUBLE);
}

static inline void *allocate(size_t size) {
    void *const memory = calloc(size + 1, 1);
    if (!memory)
        give_up("allocate");
    return memory;
}

static inline FILE *open_file(const char *path, const char *mode) {
    FILE *const file = fopen(path, mode);
    if (!file)
        give_up(path);
    return file;
}

static inline double seconds_now(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Runs a shell command. Returns whether it succeeded. */
static inline bool shell(const char *format, ...) {
    char command[MAX_COMMAND];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    return length < MAX_COMMAND && system(command) == 0;
}

#endif

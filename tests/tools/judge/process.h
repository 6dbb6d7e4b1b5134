/* Runs a program under limits and measures it. */
#ifndef PROCESS_H
#define PROCESS_H

#include "text.h"

enum { MAX_FILE_MB = 256 };

/* 0 means no limit. */
typedef struct {
    double seconds; /* of processor time; a program may also sleep for twice that and 2 more */
    int32_t memory_mb, stack_mb;
    /* Standard error stops no program: past this size its middle is dropped. With this limit, a
     * file in the folder stops the program at MAX_FILE_MB, and is removed. */
    int32_t output_mb;
    bool counts_untouched; /* memory, where the system lets us trace the program */
} Limits;

typedef struct {
    const char *const *argv;
    const char *input, *output, *errors; /* NULL for /dev/null */
    const char *folder;                  /* to run in; NULL for this one */
    Limits limits;
} Job;

typedef enum {
    EXITED,
    SIGNALLED,
    OUT_OF_TIME,
    ASLEEP,
    OUT_OF_MEMORY,
    FLOODED,
    FILLED_A_FILE
} Ending;

typedef struct {
    Ending ending;
    int32_t code; /* the exit status, or the signal */
    double cpu_seconds, wall_seconds;
    double memory_mb; /* at its peak: resident, or with untouched memory if that is more */
} Usage;

static inline bool succeeded(Usage usage) { return usage.ending == EXITED && usage.code == 0; }

/* Call this first, while the process is small: a program's peak memory starts at that of the
 * process that forks it. */
void start_launcher(void);

/* What the program started is killed when it ends, but for a child that called setsid. */
Usage run_job(const Job *job);

/* Whether the system takes a file for a program. If so it is started, and killed at once. */
bool can_start(char *path);

double seconds_now(void);
String signal_name(int32_t code);

#endif

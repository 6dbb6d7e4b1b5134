/* All that start.sh and languages.sh hand over in the environment. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "text.h"

typedef enum { EXECUTABLE, COMPILED, PYTHON, JAVA } Kind;

typedef struct {
    const char *problem, *build, *scratch, *results, *work; /* a name, and four folders */
    const char *pairs;                                      /* their inputs, one a line */
    const char *own_case;                                   /* CASE, or "" */
    const char *replay; /* the command that repeats make stress */
    int32_t seed, rounds, name_width;
    bool at_terminal;

    Kind kind;
    String name;            /* of the solution, made printable; "" for our own solver */
    const char *file;       /* its copy in the work folder, which compilers and reports name */
    const char *language;   /* in words */
    const char *program;    /* an executable, an interpreter or a class; "" if it was not built */
    const char *obstacle;   /* why not, if the fault is not the source's */
    const char *refused_as; /* the usual standard, if it took another */
    bool has_odd_main;      /* in Java: one that is not `public static void main(String[])` */
    bool has_sanitizer;     /* in its plain build, whose address space is then no judge's */
    int32_t static_mb;      /* the size of its global and static arrays; 0 if not known */

    double seconds;
    int32_t memory_mb;
    bool user_set_time, user_set_memory;
    bool gets_more_time, gets_more_memory; /* by default, as Python and Java do on most judges */
    bool only_heap_counts;                 /* in Java, on a judge that limits it by -Xmx */
} Settings;

extern Settings settings; /* written by read_settings alone */

void read_settings(void);
String work_file(const char *name);

#endif

/* Reads what compilers, sanitizers and interpreters say, and words it about a line of the source.
 */
#ifndef CLUES_H
#define CLUES_H

#include "text.h"

enum { MAX_CLUES = 8 };

typedef enum {
    NO_RETURN,
    NO_VALUE,
    MAYBE_NO_VALUE,
    BAD_FORMAT,
    BAD_INDEX,
    BAD_ACCESS,
    RECURSION,
    CRASH,
    UNDEFINED
} Fault;

typedef struct {
    Fault fault;
    size_t line;
    String sentence;
} Clue;

typedef struct {
    size_t count;
    Clue items[MAX_CLUES];
} Clues;

bool has_clue(const Clues *clues, const Clue *clue); /* of the same fault, on the same line */
bool has_line(const Clues *clues, size_t line);

/* The compiler's warnings that mean a bug. */
Clues compiler_clues(void);

/* The reports in what the checked build wrote to standard error. */
Clues sanitizer_clues(Text errors);

/* A Python or Java exception, with its line if that is in the solution; else "". */
String exception_in(Text errors);

/* The line of standard error that says most about a crash. */
Text last_words(Text errors);

/* The first error in a compiler's log, with the user's name for the file. */
String first_error(const char *log_name);

/* FILE:LINE of the first line that has this word and is compiled for a judge; else "". */
String place_of_habit(const char *habit);

#endif

/* Words what compilers, sanitizers and interpreters say about a line of the source. */
#ifndef CLUES_H
#define CLUES_H

#include "text.h"

enum { MAX_CLUES = 8 };

typedef enum {
    NO_RETURN,
    NO_VALUE,
    MAYBE_NO_VALUE, /* up to here: a value that was never given */
    BAD_FORMAT,
    BAD_INDEX,
    RECURSION,
    CRASH,
    UNDEFINED,
    REFUSED /* by a newer compiler */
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
bool has_fault(const Clues *clues, Fault fault);
void keep_clue(Clues *clues, Clue clue); /* unless it has it */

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

/* refusal.c: why the source does not compile, if it is a reason that beginners meet; else "". */
String why_refused(void);

#endif

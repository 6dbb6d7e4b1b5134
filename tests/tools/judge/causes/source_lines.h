/* The lines of the solution's source, and clues: sentences about one of them. */
#ifndef SOURCE_LINES_H
#define SOURCE_LINES_H

#include "../settings.h"
#include "findings.h"

enum { MAX_CLUES = 8 };

typedef enum {
    ANY_FAULT,
    NO_RETURN,
    NO_VALUE,
    BAD_INDEX,
    WIDTH, /* scanf's allows an overflow, but none was seen */
    RECURSION,
    CRASH,
    OTHER,
    REFUSED /* by a newer compiler than this one may be */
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

/* What a sign in a message means. A table of them ends with the sign "", which is in any. */
typedef struct {
    const char *sign;
    const Sentence *sentence; /* or NULL, to say nothing */
} Hint;

const Sentence *hint_for(Text message, const Hint *hints); /* the first that fits */
String with_hint(String sentence, Text message, const Hint *hints);

Text source(void); /* to quote */
Text code(void);   /* to search: see code.h */
bool is_empty_solution(void);
Text source_line(size_t line);
Text code_line(size_t line);
size_t line_of(const char *at);                  /* a byte of the code */
String quote_message(Text message, size_t most); /* printable, with the user's name for our copy */
String quote_code(Text line);
String place(size_t line); /* FILE:LINE, with the user's name for the file */
bool line_has_name(size_t line, const char *name);   /* in its code, beside no letter or digit */
size_t line_named(Text text, const char *separator); /* after the file's name and that; or 0 */

Clue clue_at(Fault fault, size_t line, String sentence); /* adds the place and the line's text */
Clue no_return(size_t line, bool is_last_line); /* about the function that starts or ends there */
const Clue *find_clue(const Clues *clues, Fault fault, size_t line); /* line 0 is any */
void keep_clue(Clues *clues, Clue clue);                             /* unless it has it */

Text habits(void);                         /* as habits.sh lists them */
size_t line_of_habit(const char *habit);   /* the first, or 0 */
String place_of_habit(const char *habit);  /* of that line, or "" */
String places_of_habit(const char *habit); /* of all such lines, or "" */

#endif

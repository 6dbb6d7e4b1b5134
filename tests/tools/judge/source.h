/* The solution's source, for sentences about its lines. */
#ifndef SOURCE_H
#define SOURCE_H

#include "text.h"

Text source_line(size_t line);
String place(size_t line);                  /* FILE:LINE, with the user's name for the file */
String about(size_t line, String sentence); /* between the place and the text of that line */

/* The number that first follows the file's name and a separator in a text, or 0. */
size_t line_named(Text text, const char *separator);

/* The function that starts or ends on a line. Its name is empty if that is unclear. */
typedef struct {
    Text name;
    size_t first, last;
} Function;
Function function_at(size_t line, bool is_last_line);

Text habits(void);                        /* as languages.sh lists them */
String place_of_habit(const char *habit); /* the first, or "" */

#endif

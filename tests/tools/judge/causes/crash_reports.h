/* Words what sanitizers and interpreters write to standard error. */
#ifndef CRASH_REPORTS_H
#define CRASH_REPORTS_H

#include "source_lines.h"

Clues sanitizer_clues(Text errors);
String exception_in(Text errors); /* of Python or Java, if on a line of the solution; else "" */
Text last_words(Text errors);     /* the line that says most about a crash */

#endif

/* Words what sanitizers and interpreters write to standard error. */
#ifndef CRASH_REPORTS_H
#define CRASH_REPORTS_H

#include "../attempt.h"
#include "source_lines.h"

Clues sanitizer_clues(Text errors, Text output);
bool has_address_report(Text errors);  /* its heading is enough */
Text last_words(Text errors);          /* the line that says most about a crash */
size_t line_of_exception(Text errors); /* of Python or Java, in the solution; or 0 */

/* One on a line of the solution that ended the program or a thread of it, or that was caught and
 * printed where the answer breaks off; else "". */
String exception_in(const Outcome *outcome);
String ask_about_exception(const Outcome *outcome); /* the same, where no other cause is known */

#endif

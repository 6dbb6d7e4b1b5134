/* Words what a compiler says: its errors, and the warnings that may mean a bug. */
#ifndef COMPILER_LOG_H
#define COMPILER_LOG_H

#include "source_lines.h"

Clues compiler_clues(void);
String first_error(const char *log_name);
void explain_refusal(Findings *findings); /* adds a cause */
size_t blamed_line(void);                 /* by that cause, or 0 */

#endif

/* Words what a compiler says: its errors, and the warnings that may mean a bug. */
#ifndef COMPILER_LOG_H
#define COMPILER_LOG_H

#include "source_lines.h"

Clues compiler_clues(void);
String first_error(const char *log_name);
size_t explain_refusal(Findings *findings); /* adds a cause; returns the line it blames, or 0 */
size_t blamed_line(void);                   /* that line alone */

#endif

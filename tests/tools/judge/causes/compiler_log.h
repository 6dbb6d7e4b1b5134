/* Words what a compiler says: its errors, and the warnings that may mean a bug. */
#ifndef COMPILER_LOG_H
#define COMPILER_LOG_H

#include "source_lines.h"

Clues compiler_clues(void);
String first_error(const char *log_name);
void explain_refusal(Findings *findings); /* adds at least one cause */

#endif

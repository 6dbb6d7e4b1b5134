/* The one place that decides what is code. Every hint and mend reads the source through it. */
#ifndef CODE_H
#define CODE_H

#include "../text.h"

/* A copy of a text in the solution's language, with a vertical tab for each byte of a comment or
 * of the inside of a string. Quotes and line ends stay, so all is where it was. */
Text code_in(Text text);

void print_code(const char *path); /* that of a file, for the scripts */

#endif

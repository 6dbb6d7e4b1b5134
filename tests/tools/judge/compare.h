/* Two outputs. As on Luogu, blanks at a line's end and line breaks at the end do not count. */
#ifndef COMPARE_H
#define COMPARE_H

#include "text.h"

typedef struct {
    size_t line, column;  /* from 1; line 0 if the outputs agree */
    Text expected, found; /* those lines */
} Difference;

Difference first_difference(Text expected, Text found);
static inline bool outputs_agree(Text a, Text b) { return first_difference(a, b).line == 0; }

/* Right as far as it goes, but with lines missing. */
static inline bool is_cut_short(Text expected, Text found) {
    return first_difference(expected, found).line > count_lines(found);
}

#endif

/* The rules do not care where a picture stands, which way it faces, or what its letters are called.
 * A program that does care has shown something. It may be an accident, so it is only told. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "../attempt.h"

typedef struct {
    String tried;    /* the change with which the program passed */
    String question; /* about that change, for a failure that has no better one */
} Contrast;

/* Both are "" if no control passes. The picture is what is not background. */
Contrast passing_control(const Failure *failure, char background);

#endif

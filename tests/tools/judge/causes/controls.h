/* The rules do not care where a picture stands, which way it faces, or what its letters are called.
 * A program that does care has shown something. It may be an accident, so it is only told. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include "../attempt.h"

/* Says which change makes the program right, or returns "". The picture is what is not background.
 */
String passing_control(const Failure *failure, char background);

#endif

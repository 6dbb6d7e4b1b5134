/* Words what one failed run shows by itself. */
#ifndef WRONG_OUTPUT_H
#define WRONG_OUTPUT_H

#include "../attempt.h"

String describe_outcome(const Outcome *outcome);

/* How an output differs if it holds the right answer in the wrong form; else "". */
String wrong_form(Text expected, Text found);

/* Quotes the first characters that no answer can hold, however wrong the rest is; else "". */
String foreign_text(Text found);

/* If anything follows the right answer on its lines, says so, and asks about the string's end. */
String unterminated(const Outcome *outcome);

#endif

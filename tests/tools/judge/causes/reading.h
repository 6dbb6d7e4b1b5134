/* Slips in reading, which come before any rule: a program that reads wrongly breaks them all. */
#ifndef READING_H
#define READING_H

#include "../attempt.h"
#include "findings.h"

Layout failing_layout(const Failure *failure); /* how its lines must end for it to fail */
String crlf_advice(const Cases *cases);
bool breaks_others(Manner manner); /* of the small tests that do not fail plainly */

/* Returns whether it found the cause. It may then have replaced the failure by a smaller one. */
bool try_reading(Failure *failure, Findings *findings);

#endif

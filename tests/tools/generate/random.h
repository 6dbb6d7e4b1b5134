/* Seeded random numbers (SplitMix64) that are the same on every machine. C leaves the order of
 * operands open, so draw at most once in an expression. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static uint64_t random_state;

/* A number from 0 to bound - 1. */
static inline int32_t below(int32_t bound) {
    uint64_t bits = random_state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (int32_t)((bits >> 32) * (uint64_t)bound >> 32);
}

static inline int32_t between(int32_t low, int32_t high) { return low + below(high - low + 1); }

static inline bool chance(int32_t percent) { return below(100) < percent; }

static inline char one_of(const char *choices) { return choices[below((int32_t)strlen(choices))]; }

#endif

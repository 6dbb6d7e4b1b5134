/* Copies its input with a few seeded faults: bytes changed, dropped, repeated, or the end cut off.
 * Usage: damage SEED < INPUT */
#include <stdio.h>
#include <stdlib.h>

#include "random.h"

enum { MAX_INPUT = 1 << 20, MAX_FAULTS = 4, MAX_RUN = 200 };
typedef enum { CHANGE, DROP, REPEAT, CUT_OFF } Fault;

/* Bytes that mean something to a reader are likelier to mislead it than random ones. */
static const char LOADED[] = "\n\r \t0179+-.#AYyg\x1A\xA0\xA1\xAD\xC2\xE2\xE3\x80\xFE\xFF";

int main(int argc, char **argv) {
    static char text[MAX_INPUT + MAX_FAULTS * MAX_RUN];
    if (argc != 2)
        return 2;
    random_state = (uint64_t)atoi(argv[1]);
    int32_t size = (int32_t)fread(text, 1, MAX_INPUT, stdin);
    for (int32_t faults = between(1, MAX_FAULTS); faults > 0 && size > 0; faults--) {
        const int32_t at = below(size > 10 && chance(15) ? 10 : size);
        const int32_t wanted = chance(70) ? 1 : between(2, MAX_RUN);
        const int32_t run = wanted < size - at ? wanted : size - at;
        switch (chance(8) ? CUT_OFF : (Fault)below(CUT_OFF)) {
        case CHANGE:
            text[at] = (char)(chance(70) ? one_of(LOADED) : below(256));
            break;
        case DROP:
            size -= run;
            memmove(text + at, text + at + run, (size_t)(size - at));
            break;
        case REPEAT:
            memmove(text + at + run, text + at, (size_t)(size - at));
            size += run;
            break;
        case CUT_OFF:
            size = at;
        }
    }
    fwrite(text, 1, (size_t)size, stdout);
    return 0;
}

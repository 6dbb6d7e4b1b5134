/* Prints the solution's verdict on one case. Exit status 0 for AC, 1 for any other verdict.
 * Usage: attempt INPUT EXPECTED [NAME] */
#include "support.h"
#include "verdict.h"

int main(int argc, char **argv) {
    static const char *const NAMES[] = {"AC", "WA", "RE", "TLE"};
    if (argc < 3)
        return EXIT_TROUBLE;
    const Outcome outcome = attempt(argv[1], argv[2]);
    printf("%-3s %6.3f s  %s\n%s", NAMES[outcome.verdict], outcome.seconds, argv[argc > 3 ? 3 : 1],
           outcome.detail);
    return outcome.verdict == AC ? 0 : 1;
}

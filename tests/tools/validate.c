/* Succeeds if a file is valid under the problem's own statement, which a plain scanf solution is
 * entitled to expect. Usage: validate PROBLEM INPUT */
#include "cases.h"
#include "support.h"

int main(int argc, char **argv) {
    if (argc != 3)
        return EXIT_TROUBLE;
    Cases cases;
    const bool valid = read_cases(&cases, problem_named(argv[1]), argv[2]);
    free_cases(&cases);
    return valid ? 0 : 1;
}

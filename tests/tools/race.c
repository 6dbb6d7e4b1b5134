/* Times programs on one input, interleaved, and prints the median seconds of each on a line.
 * Program k's first run leaves its answer in FOLDER/answer.k; later ones write to /dev/null. A
 * program that fails gets, with a minus sign, the time it took to do so. The time of the shell
 * that starts a program is measured alongside and taken off.
 * The first two run in the same rounds, so that a busy spell slows both.
 * Usage: race INPUT FOLDER OURS FLOOR [COMMAND...] */
#include <stdint.h>

#include "support.h"

enum { MAX_RUNNERS = 8, ROUNDS = 501, FEW_RUNS = 3 };
static const double SECONDS_EACH = 0.7; /* a slower program runs in fewer of the rounds */
static const double ONCE_ABOVE_SECONDS = 2;

typedef struct {
    const char *command;
    bool failed;
    int32_t planned, runs;
    double seconds[ROUNDS + 1];
} Runner;

static void run(Runner *runner, const char *input, const char *output) {
    const double start = seconds_now();
    /* With a command after it, the shell starts the program as a process of its own. */
    runner->failed |=
        !shell("exec 2>/dev/null <'%s' >'%s'; %s && :", input, output, runner->command);
    runner->seconds[runner->runs++] = seconds_now() - start;
}

static int32_t plan(const Runner *runner) {
    const double first = runner->seconds[0];
    const double runs = SECONDS_EACH / first;
    if (runner->failed || first > ONCE_ABOVE_SECONDS)
        return 0;
    return runs > ROUNDS ? ROUNDS : runs < FEW_RUNS ? FEW_RUNS - 1 : (int32_t)runs;
}

static int ascending(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(Runner *runner) {
    qsort(runner->seconds, (size_t)runner->runs, sizeof(double), ascending);
    return runner->seconds[runner->runs / 2];
}

int main(int argc, char **argv) {
    static Runner runners[MAX_RUNNERS]; /* the first is the bare shell */
    const int32_t count = argc - 2;
    if (count < 3 || count > MAX_RUNNERS)
        return EXIT_TROUBLE;
    for (int32_t i = 0; i < count; i++) {
        char answer[MAX_COMMAND];
        snprintf(answer, sizeof answer, "%s/answer.%d", argv[2], (int)i);
        runners[i].command = i == 0 ? ":" : argv[i + 2];
        run(&runners[i], argv[1], answer);
        runners[i].planned = plan(&runners[i]);
    }
    runners[2].planned = runners[1].planned;
    for (int32_t round = 1; round <= ROUNDS; round++)
        for (int32_t i = 0; i < count; i++)
            if (runners[i].runs <= round * runners[i].planned / ROUNDS)
                run(&runners[i], argv[1], "/dev/null");
    for (int32_t i = 1; i < count; i++)
        printf("%.7f ", runners[i].failed ? -median(&runners[i])
                                          : median(&runners[i]) - median(&runners[0]));
    putchar('\n');
    return 0;
}

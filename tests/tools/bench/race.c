/* Times programs on one input, interleaved, and prints the median seconds of each on a line.
 * Program k's first run leaves its answer in FOLDER/answer.k; later ones write to /dev/null. A
 * program that fails, or is stopped at the cap, gets with a minus sign the time it took to do so.
 * The first two run in the same rounds, so that a busy spell slows both.
 * Only a peer has the cap: the others must finish, however slow the machine is.
 * Usage: race SECONDS_EACH CAP_SECONDS INPUT FOLDER OURS FLOOR [PORTABLE REFERENCE [PEER...]] */
#include <stdlib.h>

#include "../judge/process.h"
#include "../judge/text.h"

enum { FIRST_COMMAND = 5, MAX_RUNNERS = 8, ROUNDS = 501, FEW_RUNS = 3, ONCE_ABOVE_SECONDS = 5 };
enum { FIRST_PEER = 4 };

typedef struct {
    const char *argv[MAX_WORDS];
    bool failed;
    int32_t planned, runs;
    double seconds[ROUNDS + 1];
} Runner;

static void run(Runner *runner, Job job) {
    job.argv = runner->argv;
    const Usage usage = run_job(&job);
    runner->failed |= !succeeded(usage);
    runner->seconds[runner->runs++] = usage.wall_seconds;
}

/* A slower program runs in fewer of the rounds. */
static int32_t plan(const Runner *runner, double seconds_each) {
    const double first = runner->seconds[0];
    const double runs = seconds_each / first;
    if (runner->failed || first > ONCE_ABOVE_SECONDS || seconds_each == 0)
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
    static Runner runners[MAX_RUNNERS];
    const int32_t count = argc - FIRST_COMMAND;
    if (count < 2 || count > MAX_RUNNERS)
        return EXIT_TROUBLE;
    const char *const input = argv[3];
    start_launcher();
    for (int32_t i = 0; i < count; i++) {
        const String answer = format("%s/answer.%d", argv[4], (int)i + 1);
        const Limits cap = {.seconds = i >= FIRST_PEER ? atof(argv[2]) : 0};
        split_words(argv[FIRST_COMMAND + i], runners[i].argv);
        run(&runners[i], (Job){.input = input, .output = answer.text, .limits = cap});
        runners[i].planned = plan(&runners[i], atof(argv[1]));
    }
    runners[1].planned = runners[0].planned;
    for (int32_t round = 1; round <= ROUNDS; round++)
        for (int32_t i = 0; i < count; i++)
            if (runners[i].runs <= round * runners[i].planned / ROUNDS)
                run(&runners[i], (Job){.input = input});
    for (int32_t i = 0; i < count; i++)
        printf("%.7f ", runners[i].failed ? -median(&runners[i]) : median(&runners[i]));
    putchar('\n');
    return 0;
}

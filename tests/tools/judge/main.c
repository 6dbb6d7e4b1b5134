/* The judge of one problem. start.sh runs it, after it has built the solution.
 * Usage: PROGRAM generate|data|judge|brief|stress [THE SOLUTION'S ARGV]
 * Without an argv the solution could not be built. Exit status 0 for AC, 1 for any other verdict.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "clues.h"
#include "diagnose.h"
#include "report.h"
#include "shrink.h"
#include "statement.h"
#include "suite.h"
#include "warn.h"

enum {
    DETAILED_FAILURES = 3,
    JUDGE_SHRINK_SECONDS = 2,
    STRESS_SHRINK_SECONDS = 20,
    LARGE_EVERY = 50
};

static Findings findings;

/* Takes over the outcome. */
static Failure failure_on(const char *input, Outcome outcome) {
    Failure failure = {.outcome = outcome};
    if (!read_cases(&failure.cases, input)) {
        fprintf(stderr, "The statement does not allow %s.\n", input);
        exit(EXIT_TROUBLE);
    }
    note_failing_side(longest_side(&failure.cases));
    return failure;
}

/* If the failure needs a grid that is too bare to teach, takes one of the suite that does not. */
static void avoid_bare_grids(Failure *failure) {
    if (fill_bare_grids(failure))
        return;
    for (Test *test = suite.tests; test < suite.end; test++) {
        if (passes(test) || test->verdict != failure->outcome.verdict)
            continue;
        Failure other = failure_on(test->input.text, attempt_test(test));
        const bool teaches =
            other.outcome.verdict == failure->outcome.verdict && fill_bare_grids(&other);
        free_failure(teaches ? failure : &other);
        if (teaches) {
            *failure = other;
            return;
        }
    }
}

/* Writes RESULTS/FOLDER/PROBLEM.in and its .out, and returns the first path. */
static String save(const Failure *failure, const char *folder) {
    const String name = format("%s/%s/%s", setting("RESULTS"), folder, setting("PROBLEM"));
    const String path = format("%s.in", name.text);
    write_cases(&failure->cases, path.text);
    write_text(format("%s.out", name.text).text, failure->outcome.expected);
    return path;
}

/* Runs every case. Returns whether one failed, and then the smallest with the first bad verdict. */
static bool run_suite(Failure *failure, bool aloud) {
    const Test *smallest = NULL;
    int32_t failures = 0;
    for (Test *test = suite.tests; test < suite.end; test++) {
        const Outcome outcome = attempt_test(test);
        failures += outcome.verdict != AC;
        if (aloud)
            report_case(&outcome, test->input.text, failures <= DETAILED_FAILURES);
        if (smallest ? outcome.verdict == smallest->verdict && test->bytes < smallest->bytes
                     : outcome.verdict != AC) {
            free_failure(failure);
            *failure = failure_on(test->input.text, outcome);
            smallest = test;
        } else {
            free_outcome(&outcome);
        }
    }
    return smallest;
}

static int judge(void) {
    Failure failure = {0};
    const bool failed = run_suite(&failure, true);
    report_left_out_pairs();
    report_totals();
    warn_of_source(&findings);
    if (failed) {
        avoid_bare_grids(&failure);
        shrink(&failure, JUDGE_SHRINK_SECONDS);
        const String path = save(&failure, "judge");
        report_failure(&failure, path.text, false);
        printf("This input gets %s, and is saved as %s.\n", verdict_name(failure.outcome.verdict),
               path.text);
        diagnose(&failure, &findings);
    } else {
        warn_of_runs(&findings);
    }
    report_findings(&findings);
    free_failure(&failure);
    return failed;
}

static int judge_in_brief(void) {
    Failure failure = {0};
    if (!solution.argv[0]) {
        const char *const obstacle = setting("SOL_OBSTACLE");
        report_in_brief(*obstacle ? "skip" : "CE",
                        *obstacle ? obstacle : first_error("compiler").text);
        return 1;
    }
    const bool failed = run_suite(&failure, false);
    if (failed) {
        avoid_bare_grids(&failure);
        shrink(&failure, JUDGE_SHRINK_SECONDS);
        diagnose(&failure, &findings);
    }
    report_in_brief(verdict_name(failure.outcome.verdict), findings.causes.items[0].text);
    free_failure(&failure);
    return failed;
}

static void explain_find(Failure *failure, int32_t seed) {
    printf("Seed %" PRId32 " fails. Shrinking it...\n", seed);
    save(failure, "stress");
    avoid_bare_grids(failure);
    if (!shrink(failure, STRESS_SHRINK_SECONDS))
        printf("Stopped shrinking after %d seconds; a smaller case may exist.\n",
               STRESS_SHRINK_SECONDS);
    const String path = save(failure, "stress");
    report_case(&failure->outcome, path.text, true);
    report_failure(failure, path.text, true);
    printf("The input is saved as %s. To find it again:\n    %s SEED=%" PRId32 " ROUNDS=1\n",
           path.text, setting("REPLAY"), seed);
    diagnose(failure, &findings);
    report_findings(&findings);
}

/* The seed alone decides a case, so that one round can repeat a find. */
static int stress(void) {
    const int32_t first = atoi(setting("SEED")), rounds = atoi(setting("ROUNDS"));
    const String input = work_file("round.in"), answer = work_file("round.out");
    warn_of_source(&findings);
    for (int32_t round = 1, seed = first; round <= rounds; round++, seed++) {
        const bool is_large = STATEMENT.large_round && seed % LARGE_EVERY == 0;
        run_tool("generate", format(is_large ? STATEMENT.large_round : "mixed %d", (int)seed).text,
                 NULL, input.text);
        run_tool("reference", "", input.text, answer.text);
        const Outcome outcome = attempt(input.text, answer.text, PLAINLY);
        if (outcome.verdict != AC) {
            Failure failure = failure_on(input.text, outcome);
            explain_find(&failure, seed);
            free_failure(&failure);
            return 1;
        }
        free_outcome(&outcome);
        if (round % 50 == 0)
            printf("%" PRId32 " of %" PRId32 " rounds agree\n", round, rounds);
    }
    warn_of_runs(&findings);
    report_findings(&findings);
    printf("No difference from the reference on seeds %" PRId32 " to %" PRId32 ".\n", first,
           first + rounds - 1);
    return 0;
}

static int write_data(void) {
    for (const Test *test = suite.tests; test < suite.end; test++) {
        const String name = format("%s/%td", setting("DATA"), test - suite.tests + 1);
        copy_file(test->input.text, format("%s.in", name.text).text);
        copy_file(test->expected.text, format("%s.out", name.text).text);
    }
    report_left_out_pairs();
    printf("Wrote %td pairs to %s/\n", suite.end - suite.tests, setting("DATA"));
    return 0;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return EXIT_TROUBLE;
    const char *const task = argv[1];
    start_launcher();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (strcmp(task, "generate") == 0) {
        generate_suite();
        return 0;
    }
    load_suite();
    if (strcmp(task, "data") == 0)
        return write_data();
    load_solution((const char *const *)argv + 2);
    if (strcmp(task, "brief") == 0)
        return judge_in_brief();
    report_heading();
    if (!solution.argv[0]) {
        report_compile_error();
        return 1;
    }
    return strcmp(task, "stress") == 0 ? stress() : judge();
}

/* The judge of one problem. start.sh runs it, after it has built the solution.
 * Usage: PROGRAM generate | case | data | judge | brief | stress | say TEXT | width TEXT
 * Exit status 0 for AC, 1 for any other verdict, and 2 for no verdict. */
#include <string.h>

#include "causes/diagnose.h"
#include "causes/probes.h"
#include "causes/reading.h"
#include "causes/warn.h"
#include "report.h"
#include "shrink.h"
#include "suite.h"

enum {
    DETAILED_FAILURES = 3,
    TIME_OUTS_AT_TERMINAL = 2,
    JUDGE_SHRINK_SECONDS = 2,
    STRESS_SHRINK_SECONDS = 20,
    LARGE_EVERY = 50
};

/* Makes a failure the small one that its cause speaks of. Returns any time limit that it met. */
static double investigate(Failure *failure, double seconds, Findings *findings) {
    bool finished = true;
    if (settings.at_terminal && failure->outcome.verdict == TLE)
        seconds = settings.seconds / 2; /* someone is waiting, and each try can take long */
    if (failure->outcome.usage.ending != ASLEEP) {
        failure->layout = failing_layout(failure);
        if (failure->layout != LF ||
            !(try_reading(failure, findings) || try_probes(failure, findings)))
            finished = shrink(failure, seconds);
    }
    if (findings->causes.count == 0)
        diagnose(failure, findings);
    return finished ? 0 : seconds;
}

/* Writes RESULTS/FOLDER/PROBLEM.in and its .out, and returns the first path. */
static String save(const Outcome *outcome, const char *folder) {
    const String name = format("%s/%s/%s", settings.results, folder, settings.problem);
    const String path = format("%s.in", name.text);
    write_text(path.text, outcome->input);
    write_text(format("%s.out", name.text).text, outcome->expected);
    return path;
}

/* Runs the cases. Returns the smallest with the first bad verdict, or a failure with no cases. */
static Failure run_suite(bool aloud) {
    Failure smallest = {.outcome.verdict = AC};
    int32_t failures = 0;
    for (Test *test = suite.tests; test < suite.judged_end; test++) {
        const Outcome outcome = attempt_test(test);
        failures += outcome.verdict != AC;
        if (aloud)
            report_case(&outcome, test->name.text, failures <= DETAILED_FAILURES);
        const bool is_first = outcome.verdict != AC && failures == 1;
        const bool is_smaller = outcome.verdict == smallest.outcome.verdict &&
                                test->bytes < length_of(smallest.outcome.input);
        if (is_first || is_smaller)
            replace_failure(&smallest, (Failure){copy_cases(&test->cases), LF, outcome});
        else
            free_outcome(&outcome);
        if (settings.at_terminal && suite.time_outs == TIME_OUTS_AT_TERMINAL)
            break;
    }
    return smallest;
}

static int judge(bool aloud, Findings *findings) {
    Failure failure = run_suite(aloud);
    const Verdict verdict = failure.outcome.verdict;
    if (aloud)
        report_totals();
    if (verdict == AC)
        warn_of_runs(findings);
    else
        investigate(&failure, JUDGE_SHRINK_SECONDS, findings);
    if (aloud && verdict != AC)
        report_failure(&failure, save(&failure.outcome, "judge").text);
    if (aloud)
        report_findings(findings);
    else
        report_in_brief(verdict_name(verdict), findings);
    free_failure(&failure);
    return verdict != AC;
}

static void explain_find(const char *input, Outcome outcome, int32_t seed, Findings *findings) {
    Failure failure = {.outcome = outcome};
    read_cases(&failure.cases, input);
    report_seed(seed);
    save(&outcome, "stress");
    const double cut_after = investigate(&failure, STRESS_SHRINK_SECONDS, findings);
    const String path = save(&failure.outcome, "stress"), output = work_file("reasons");
    run_tool("online_judge", "--explain", path.text, output.text);
    const Text reasons = read_text(output.text);
    report_find(&failure, path.text, reasons, seed, cut_after);
    report_findings(findings);
    free_text(reasons);
    free_failure(&failure);
}

/* The seed alone decides a case, so that one round can repeat a find. */
static int stress(Findings *findings) {
    const String input = work_file("round.in"), answer = work_file("round.out");
    for (int32_t round = 1, seed = settings.seed; round <= settings.rounds; round++, seed++) {
        const bool is_large = STATEMENT.large_round && seed % LARGE_EVERY == 0;
        run_tool("generate", format(is_large ? STATEMENT.large_round : "mixed %d", (int)seed).text,
                 NULL, input.text);
        run_tool("reference", "", input.text, answer.text);
        const Outcome outcome = attempt(input.text, answer.text, PLAINLY);
        if (outcome.verdict != AC) {
            explain_find(input.text, outcome, seed, findings);
            return 1;
        }
        free_outcome(&outcome);
        report_round(round);
    }
    warn_of_runs(findings);
    report_findings(findings);
    report_agreement();
    return 0;
}

static int write_data(void) {
    const String folder = format("%s/data/%s", settings.results, settings.problem);
    for (const Test *test = suite.tests; test < suite.end; test++) {
        const String name = format("%s/%td", folder.text, test - suite.tests + 1);
        const String input = format("%s.in", name.text);
        write_cases(&test->cases, LF, input.text);
        run_tool("reference", "", input.text, format("%s.out", name.text).text);
    }
    report_data(folder.text);
    return 0;
}

static int judge_solution(const char *task) {
    static Findings findings;
    const bool aloud = strcmp(task, "brief") != 0;
    if (aloud)
        report_heading();
    if (!*settings.program) {
        report_unbuilt(aloud);
        return 1;
    }
    warn_of_source(&findings);
    return strcmp(task, "stress") == 0 ? stress(&findings) : judge(aloud, &findings);
}

int main(int argc, char **argv) {
    const char *const task = argc > 1 ? argv[1] : "";
    const bool own_case_only = strcmp(task, "case") == 0;
    if (argc > 2) {
        report_text(argv[2], strcmp(task, "width") == 0);
        return 0;
    }
    start_launcher();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    read_settings();
    if (strcmp(task, "generate") == 0) {
        generate_suite();
        return 0;
    }
    load_suite(own_case_only);
    if (strcmp(task, "data") == 0)
        return write_data();
    if (!own_case_only)
        return judge_solution(task);
    report_remarks(suite.end > suite.tests ? stdout : stderr);
    return suite.end > suite.tests ? 0 : EXIT_TROUBLE;
}

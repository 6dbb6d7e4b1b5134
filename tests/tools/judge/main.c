/* The judge of one problem. start.sh runs it, after it has built the solution.
 * Tasks: generate, case, data, judge, brief, stress, say TEXT, width TEXT, starts FILE,
 * code FILE.
 * Exit status 0 for AC, 1 for any other verdict, and 2 for no verdict. */
#include <string.h>

#include "causes/code.h"
#include "causes/compiler_log.h"
#include "causes/diagnose.h"
#include "causes/look_alikes.h"
#include "causes/mending.h"
#include "causes/probes.h"
#include "causes/reading.h"
#include "causes/warn.h"
#include "report.h"
#include "saved.h"
#include "shrink.h"
#include "suite.h"

enum {
    DETAILED_FAILURES = 3,
    TIME_OUTS_AT_TERMINAL = 2,
    JUDGE_SHRINK_SECONDS = 2,
    STRESS_SHRINK_SECONDS = 20,
    LARGE_EVERY = 50
};

/* At a terminal, two samples that time out are enough: a smaller case would only be another wait.
 */
static bool never_ends(const Failure *failure) {
    return settings.at_terminal && suite.time_outs == TIME_OUTS_AT_TERMINAL &&
           suite.tests[0].verdict == TLE && suite.tests[1].verdict == TLE &&
           failure->cases.count == 1 && longest_side(&failure->cases) <= STATEMENT.small_side;
}

/* Makes a failure the small one that its cause speaks of. Returns whether that ended in time. */
static bool narrow(Failure *failure, double seconds, Findings *findings) {
    const bool is_tidy = failure->layout == LF;
    return (is_tidy && try_reading(failure, findings)) || never_ends(failure) ||
           (is_tidy && try_probes(failure, findings)) || shrink(failure, seconds);
}

/* Returns whether the run alone gave all the findings, so that there is nothing to investigate. */
static bool settle_at_once(const Failure *failure, Findings *findings) {
    if (!is_explained_at_once(failure, findings))
        return false;
    warn_of_leads(&NO_LEADS, findings);
    return true;
}

/* Finds the causes. Returns any time limit that narrowing the failure met. */
static double investigate(Failure *failure, double seconds, Findings *findings) {
    if (settings.at_terminal && failure->outcome.verdict == TLE)
        seconds = settings.seconds / 2; /* someone is waiting, and each try can take long */
    failure->layout = failing_layout(failure);
    Leads leads = failure->layout == LF ? find_leads(failure) : NO_LEADS;
    bool is_small = true;
    if (!blame_a_lead(&leads, failure, findings)) {
        is_small = narrow(failure, seconds, findings);
        blame_a_lead(&leads, failure, findings); /* other faults may not show on the new input */
    }
    warn_of_leads(&leads, findings);
    if (findings->causes.count == 0)
        diagnose(failure, findings);
    return is_small ? 0 : seconds;
}

static Saved save_failure(const Outcome *outcome, const char *folder) {
    const String stem = format("%s/%s", folder, settings.problem);
    return save_case(stem.text, outcome->input, &outcome->expected);
}

/* Runs the cases. Returns the smallest with the first bad verdict, and its run; or NULL. */
static const Test *run_suite(bool aloud, Failure *failure) {
    const Test *smallest = NULL;
    int32_t failures = 0;
    for (Test *test = suite.tests; test < suite.judged_end; test++) {
        const Outcome outcome = attempt_test(test);
        failures += outcome.verdict != AC;
        if (aloud)
            report_case(&outcome, test->name.text, failures <= DETAILED_FAILURES);
        const bool is_first = !smallest && test->verdict != AC;
        const bool is_smaller =
            smallest && test->verdict == smallest->verdict && test->bytes < smallest->bytes;
        if (is_first || is_smaller) {
            smallest = test;
            replace_failure(failure, (Failure){copy_cases(&test->cases), LF, outcome});
        } else {
            free_outcome(&outcome);
        }
        if (settings.at_terminal && suite.time_outs == TIME_OUTS_AT_TERMINAL)
            break;
    }
    return smallest;
}

static int judge(bool aloud, Findings *findings) {
    Failure failure = {0};
    const Test *const failed = run_suite(aloud, &failure);
    if (aloud)
        report_totals();
    if (!failed)
        warn_of_runs(findings);
    else if (!settle_at_once(&failure, findings))
        investigate(&failure, JUDGE_SHRINK_SECONDS, findings);
    if (failed && aloud) {
        const Saved saved = save_failure(&failure.outcome, "judge");
        advise_tracing(findings, saved.path.text);
        report_failure(&failure, &saved, findings);
    }
    if (aloud)
        report_findings(findings);
    else
        report_row(failed, &failure, findings);
    free_failure(&failure);
    return failed != NULL;
}

static void explain_find(const char *input, Outcome outcome, int32_t seed, Findings *findings) {
    Failure failure = {.outcome = outcome};
    read_cases(&failure.cases, input);
    const bool will_shrink = !settle_at_once(&failure, findings);
    report_seed(seed, will_shrink);
    save_failure(&outcome, "stress");
    if (will_shrink)
        report_shrinking(investigate(&failure, STRESS_SHRINK_SECONDS, findings));
    const String shown = work_file("shown"), output = work_file("reasons");
    write_text(shown.text, failure.outcome.input);
    run_tool("online_judge", "--explain", shown.text, output.text);
    const Text reasons = read_text(output.text);
    const Saved saved = save_failure(&failure.outcome, "stress");
    advise_tracing(findings, saved.path.text);
    report_find(&failure, &saved, reasons, seed, findings);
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

static String data_name(ptrdiff_t number, const char *suffix) {
    return format("data/%s/%td.%s", settings.problem, number, suffix);
}

/* Hands each file of make data to `claim` or `save`. */
static void for_each_data_file(void (*act)(const char *name, Text text)) {
    for (const Test *test = suite.tests; test < suite.end; test++) {
        const Text input = text_of_cases(&test->cases, LF);
        const Text expected = read_text(test->expected.text);
        act(data_name(test - suite.tests + 1, "in").text, input);
        act(data_name(test - suite.tests + 1, "out").text, expected);
        free_text(input);
        free_text(expected);
    }
}

/* Writes all or nothing, and then removes what an earlier, longer suite has left. */
static int write_data(void) {
    for_each_data_file(claim);
    for_each_data_file(save);
    ptrdiff_t stale = suite.end - suite.tests + 1;
    while (unsave(data_name(stale, "in").text))
        unsave(data_name(stale++, "out").text);
    report_data(format("%s/data/%s", settings.results, settings.problem).text);
    return 0;
}

static int judge_solution(const char *task) {
    static Findings findings;
    const bool aloud = strcmp(task, "brief") != 0;
    if (aloud)
        report_heading();
    if (!*settings.program) {
        if (!blame_a_slip_for_refusal(&findings)) {
            if (!blame_look_alikes(&findings))
                warn_of_look_alikes(explain_refusal(&findings), &findings);
            warn_of_leads(&NO_LEADS, &findings);
        }
        report_unbuilt(aloud, &findings);
        return 1;
    }
    warn_of_source(&findings);
    const int status = strcmp(task, "stress") == 0 ? stress(&findings) : judge(aloud, &findings);
    report_whose();
    return status;
}

int main(int argc, char **argv) {
    const char *const task = argc > 1 ? argv[1] : "";
    const bool own_case_only = strcmp(task, "case") == 0;
    if (argc > 2 && strcmp(task, "starts") == 0)
        return !can_start(argv[2]);
    read_settings();
    if (argc > 2 && strcmp(task, "code") == 0) {
        print_code(argv[2]);
        return 0;
    }
    if (argc > 2) {
        report_text(argv[2], strcmp(task, "width") == 0);
        return 0;
    }
    start_launcher();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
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

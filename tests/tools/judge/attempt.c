#include "attempt.h"

#include <inttypes.h>
#include <stdlib.h>

#include "compare.h"
#include "messages.h"

enum {
    OVERRUN_MB = 256, /* a program may go this far past the limit, to show what it needs */
    CHECKED_MEMORY_MB = 2048,
    CHECKED_STACK_MB = 256,
    MIN_STACK_MB = 256, /* HUSTOJ's; eoj3 gives the memory limit and some more, if that is larger */
    SPARE_STACK_MB = 32,
    MAX_STACK_MB = 2048,
    UNLOADABLE_MB = 2048, /* global arrays beyond this may keep a program from starting */
    SHELL_WORDS = 4,      /* before the arguments of a script */
    TRIAL_STARTS = 3      /* on some systems only some starts fail */
};

static const char *const BUILD_NAMES[] = {
    [PLAIN] = "solution", [CHECKED] = "checked", [ZEROED] = "zero", [SCRAMBLED] = "pattern"};

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"", "AC", "WA", "RE", "TLE", "MLE"};
    return NAMES[verdict];
}

bool is_over_memory(Usage usage, int32_t limit_mb) {
    return !settings.only_heap_counts && usage.memory_mb > limit_mb;
}

static bool was_stopped_for_time(Usage usage) {
    return usage.ending == OUT_OF_TIME || usage.ending == ASLEEP;
}

bool ran_out_of_time(const Outcome *outcome) {
    return outcome->verdict == TLE || was_stopped_for_time(outcome->usage);
}

bool judge_counts_untouched(void) {
    return STATEMENT.counts_untouched_memory && settings.kind == COMPILED;
}

bool arrays_fill_memory(void) {
    return STATEMENT.counts_untouched_memory && settings.static_mb >= settings.memory_mb;
}

void run_tool(const char *folder, const char *arguments, const char *input, const char *output) {
    const String path = format("%s/%s/%s", settings.build, folder, settings.problem);
    String words = format("%s", arguments);
    const char *argv[MAX_WORDS + 1] = {path.text};
    split_words(words.text, argv + 1);
    if (!succeeded(run_job(&(Job){.argv = argv, .input = input, .output = output}))) {
        fprintf(stderr, "No verdict: %s\n", SAY(TOOL_FAILED, path.text, arguments).text);
        exit(EXIT_TROUBLE);
    }
}

static const char JAVA_FLAGS[] =
    "-Xss64m -XX:-UsePerfData -Duser.language=en -Dfile.encoding=UTF-8 -DONLINE_JUDGE "
    /* An array must fit in the old generation, which is otherwise two thirds of the heap. */
    "-XX:+UseSerialGC -XX:NewRatio=8 "
    /* Else a StackOverflowError takes up to 480 MB to throw. JDK 8 lacks the second flag. */
    "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";

static Usage run_solution(Job job, Manner manner) {
    const String folder = manner.mended ? format("%s/", manner.mended) : NOTHING;
    const char *const name = settings.kind == COMPILED ? BUILD_NAMES[manner.build] : settings.file;
    const String file = work_file(format("%s%s", folder.text, name).text);
    String java = format("env LC_ALL=C.UTF-8 java -Xmx%" PRId32 "m %s -cp ../%s %s",
                         manner.heap_mb > 0 ? manner.heap_mb : settings.memory_mb, JAVA_FLAGS,
                         manner.mended ? manner.mended : "classes", settings.program);
    const char *const script =
        manner.through_pipe ? "cat | \"$@\"" : "ASAN_OPTIONS=$ASAN_OPTIONS:symbolize=0 exec \"$@\"";
    const char *in_shell[SHELL_WORDS + MAX_WORDS] = {"sh", "-c", script, "sh"};
    const char **const argv = in_shell + SHELL_WORDS;
    argv[0] = settings.kind == COMPILED ? file.text : settings.program;
    argv[1] = settings.kind == PYTHON ? file.text : NULL;
    if (settings.kind == JAVA)
        split_words(java.text, argv);
    job.argv = manner.through_pipe || manner.without_lines ? in_shell : argv;
    return run_job(&job);
}

/* A JVM may keep its garbage until the heap is full, and no flag stops that in every JDK. So a run
 * that took too much is measured again in half the heap, if it gives the same output there. */
static void discount_garbage(Outcome *outcome, Job job, Manner manner) {
    const int32_t limit_mb =
        settings.memory_mb < STATEMENT.memory_mb ? settings.memory_mb : STATEMENT.memory_mb;
    if (settings.kind != JAVA || !succeeded(outcome->usage) ||
        !is_over_memory(outcome->usage, limit_mb))
        return;
    manner.heap_mb = limit_mb / 2;
    const Usage again = run_solution(job, manner);
    const Text found = read_text(job.output);
    if (succeeded(again) && same_text(found, outcome->found))
        outcome->usage.memory_mb = again.memory_mb;
    free_text(found);
}

static bool lacked_memory(const Outcome *outcome) {
    const Usage usage = outcome->usage;
    const Text errors = outcome->errors;
    /* The JVM's memory may then be what it took to throw, from a stack of our choosing. */
    const bool java_failed = settings.kind == JAVA && !ended_normally(outcome);
    if (usage.ending == OUT_OF_MEMORY ||
        (is_over_memory(usage, settings.memory_mb) && !java_failed))
        return true;
    return !succeeded(usage) &&
           (settings.static_mb > UNLOADABLE_MB || find(errors, "std::bad_alloc") ||
            find(errors, "\nMemoryError") || find(errors, "java.lang.OutOfMemoryError"));
}

static Verdict judge(const Outcome *outcome, double seconds, bool memory_counts) {
    const Usage usage = outcome->usage;
    if (memory_counts && arrays_fill_memory())
        return MLE;
    if (usage.ending == FLOODED || usage.ending == FILLED_A_FILE)
        return WA;
    if (memory_counts && lacked_memory(outcome))
        return MLE;
    if (was_stopped_for_time(usage) || usage.cpu_seconds > seconds)
        return TLE;
    if (!succeeded(usage))
        return RE;
    return outputs_agree(outcome->expected, outcome->found) ? AC : WA;
}

/* Each new thread reserves a stack of this size, so a huge one is left unlimited. */
static int32_t judges_stack_mb(void) {
    const int32_t wanted = settings.memory_mb + SPARE_STACK_MB;
    if (wanted > MAX_STACK_MB)
        return 0;
    return wanted > MIN_STACK_MB ? wanted : MIN_STACK_MB;
}

Outcome attempt(const char *input, const char *expected, Manner manner) {
    const String found = work_file("found"), errors = work_file("errors");
    const String run = work_file(manner.with_files ? "files" : "run");
    const bool is_checked = manner.build == CHECKED;
    const bool counts_untouched =
        judge_counts_untouched() && manner.build == PLAIN && !settings.has_sanitizer;
    const Limits limits = {settings.seconds * (manner.time > 0 ? manner.time : 1),
                           is_checked ? CHECKED_MEMORY_MB : settings.memory_mb + OVERRUN_MB,
                           is_checked ? CHECKED_STACK_MB : judges_stack_mb(), MAX_OUTPUT_MB,
                           counts_untouched};
    const Job job = {NULL, input, found.text, errors.text, run.text, limits};
    Outcome outcome = {.usage = run_solution(job, manner)};
    outcome.expected = read_text(expected);
    outcome.found = read_text(found.text);
    outcome.errors = read_text(errors.text);
    discount_garbage(&outcome, job, manner);
    outcome.verdict = judge(&outcome, limits.seconds, !is_checked);
    if (outcome.verdict != AC) { /* on a full disk this gives up, and the solution is not blamed */
        write_text(work_file("room").text, text_of(format("%*s", MAX_STRING, "").text));
        outcome.input = read_text(input);
    }
    return outcome;
}

Outcome attempt_cases(const Cases *cases, Manner manner) {
    const String input = work_file("candidate.in"), expected = work_file("candidate.out");
    write_cases(cases, cases->answer ? manner.layout : LF, input.text);
    if (!cases->answer)
        run_tool("reference", "", input.text, expected.text);
    if (!cases->answer && manner.layout != LF)
        write_cases(cases, manner.layout, input.text);
    return attempt(input.text, cases->answer ? cases->answer : expected.text, manner);
}

Verdict verdict_in(const Cases *cases, Manner manner) {
    const Outcome outcome = attempt_cases(cases, manner);
    free_outcome(&outcome);
    return outcome.verdict;
}

bool run_builder(const char *const *words) {
    static const char SCRIPT[] =
        ". tests/tools/common.sh && . tests/tools/judge/languages.sh && "
        ". \"$HERE/mends.sh\" && \"$@\"";
    const char *argv[SHELL_WORDS + MAX_WORDS] = {"sh", "-c", SCRIPT, "sh"};
    for (size_t i = 0; words[i]; i++)
        argv[SHELL_WORDS + i] = words[i];
    return succeeded(run_job(&(Job){.argv = argv}));
}

bool build_late(Build build) {
    return settings.kind == COMPILED &&
           run_builder((const char *const[]){"build_with_locals", BUILD_NAMES[build], NULL});
}

bool has_sanitizers(void) {
    static int32_t starts = -1;
    const String trial = work_file("trial");
    const Job job = {(const char *const[]){trial.text, NULL},
                     .limits = {.seconds = 0.5, .stack_mb = CHECKED_STACK_MB}};
    if (starts < 0 && file_size(trial.text) > 0)
        for (starts = 0; starts < TRIAL_STARTS && succeeded(run_job(&job));)
            starts++;
    return starts == TRIAL_STARTS;
}

bool can_check(void) { return file_size(work_file("checked").text) > 0 && has_sanitizers(); }

void free_outcome(const Outcome *outcome) {
    free_text(outcome->input);
    free_text(outcome->expected);
    free_text(outcome->found);
    free_text(outcome->errors);
}

void free_failure(Failure *failure) {
    free_cases(&failure->cases);
    free_outcome(&failure->outcome);
}

void replace_failure(Failure *failure, Failure other) {
    free_failure(failure);
    *failure = other;
}

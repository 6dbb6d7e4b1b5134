#include "attempt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "compare.h"
#include "statement.h"

enum {
    ALLOWANCE_SECONDS = 2, /* what judges add for Python and Java */
    ALLOWANCE_MB = 64,
    SLOWER_LANGUAGE = 10, /* times as long for each MB of input, where we have to guess */
    OVERRUN_MB = 256,     /* a program may go this far past the limit, to show what it needs */
    CHECKED_SLOWDOWN = 3,
    CHECKED_MEMORY_MB = 2048,
    CHECKED_STACK_MB = 256,
    UNLOADABLE_MB = 2048 /* global arrays beyond this may keep a program from starting */
};

Solution solution;

static Kind kind_named(const char *name) {
    return strcmp(name, "compiled") == 0 ? COMPILED
           : strcmp(name, "python") == 0 ? PYTHON
           : strcmp(name, "java") == 0   ? JAVA
                                         : EXECUTABLE;
}

/* Java keeps to its memory limit by itself, as on the judges. */
static const char *const *with_heap_limit(const char *const *argv) {
    static const char *words[MAX_WORDS];
    static String heap;
    heap = format("-Xmx%" PRId32 "m", solution.memory_mb);
    words[0] = argv[0];
    words[1] = heap.text;
    for (size_t i = 1; argv[i] && i + 2 < MAX_WORDS; i++)
        words[i + 1] = argv[i];
    return words;
}

void load_solution(const char *const *argv) {
    solution = (Solution){.kind = kind_named(setting("SOL_KIND")),
                          .name = printable(text_of(setting("SOL_NAME")), MAX_STRING / 8),
                          .file = setting("SOL_FILE"),
                          .argv = argv,
                          .seconds = STATEMENT.seconds,
                          .seconds_per_mb = STATEMENT.seconds_per_mb,
                          .memory_mb = STATEMENT.memory_mb,
                          .static_mb = atoi(setting("SOL_STATIC_MB")),
                          .smallest_failing_side = INT32_MAX};
    if (gets_allowance()) {
        solution.seconds += ALLOWANCE_SECONDS;
        solution.seconds_per_mb *= SLOWER_LANGUAGE;
        solution.memory_mb += ALLOWANCE_MB;
    }
    if (*setting("TIME_LIMIT")) {
        solution.seconds = atof(setting("TIME_LIMIT"));
        solution.seconds_per_mb = 0;
    }
    if (*setting("MEMORY_LIMIT"))
        solution.memory_mb = atoi(setting("MEMORY_LIMIT"));
    if (solution.kind == JAVA && argv[0])
        solution.argv = with_heap_limit(argv);
}

const char *name_without_folder(void) {
    const char *const slash = strrchr(solution.name.text, '/');
    return slash ? slash + 1 : solution.name.text;
}

bool gets_allowance(void) { return solution.kind == PYTHON || solution.kind == JAVA; }

bool is_over_memory(Usage usage, int32_t limit_mb) {
    return solution.kind != JAVA && usage.memory_mb > limit_mb;
}

String work_file(const char *name) { return format("%s/%s", setting("WORK"), name); }

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"AC", "WA", "RE", "TLE", "MLE"};
    return NAMES[verdict];
}

void run_tool(const char *folder, const char *arguments, const char *input, const char *output) {
    const String path = format("%s/%s/%s", setting("BUILD"), folder, setting("PROBLEM"));
    String words = format("%s", arguments);
    const char *argv[MAX_WORDS + 1] = {path.text};
    split_words(words.text, argv + 1);
    if (!succeeded(run_job(&(Job){.argv = argv, .input = input, .output = output}))) {
        fprintf(stderr, "%s %s failed.\n", path.text, arguments);
        exit(EXIT_TROUBLE);
    }
}

String input_for(const char *input, Manner manner) {
    if (manner != WITH_CRLF && manner != WITHOUT_FINAL_NEWLINE)
        return format("%s", input);
    const Text text = read_text(input);
    char *const start = allocate(2 * length_of(text));
    char *end = start;
    for (const char *c = text.start; c < text.end - (manner == WITHOUT_FINAL_NEWLINE); c++) {
        if (*c == '\n' && manner == WITH_CRLF)
            *end++ = '\r';
        *end++ = *c;
    }
    const String path = work_file("changed.in");
    write_text(path.text, (Text){start, end});
    free(start);
    free_text(text);
    return path;
}

static Limits limits_for(const char *input, Manner manner) {
    const size_t input_mb = (file_size(input) + 500000) / 1000000;
    const double seconds = solution.seconds + solution.seconds_per_mb * (double)input_mb;
    if (manner == CHECKED)
        return (Limits){CHECKED_SLOWDOWN * seconds + 1, CHECKED_MEMORY_MB, CHECKED_STACK_MB,
                        MAX_OUTPUT_MB};
    return (Limits){manner == WITH_DOUBLE_TIME ? 2 * seconds : seconds,
                    solution.memory_mb + OVERRUN_MB, 0, MAX_OUTPUT_MB};
}

bool is_flooded(const Outcome *outcome) {
    return length_of(outcome->found) >= (size_t)MAX_OUTPUT_MB << 20;
}

static bool lacked_memory(const Outcome *outcome) {
    const Usage usage = outcome->usage;
    const Text errors = outcome->errors;
    if (usage.ending == OUT_OF_MEMORY || is_over_memory(usage, solution.memory_mb))
        return true;
    return !succeeded(usage) &&
           (solution.static_mb > UNLOADABLE_MB || find(errors, "std::bad_alloc") ||
            find(errors, "\nMemoryError") || find(errors, "java.lang.OutOfMemoryError"));
}

static Verdict judge(const Outcome *outcome, Manner manner) {
    const Usage usage = outcome->usage;
    if (is_flooded(outcome))
        return WA;
    if (manner != CHECKED && lacked_memory(outcome))
        return MLE;
    if (usage.ending == OUT_OF_TIME || usage.ending == ASLEEP ||
        usage.cpu_seconds > outcome->time_limit)
        return TLE;
    if (!succeeded(usage))
        return RE;
    return outputs_agree(outcome->expected, outcome->found) ? AC : WA;
}

Outcome attempt(const char *input, const char *expected, Manner manner) {
    const String given = input_for(input, manner), checked = work_file("checked");
    const String found = work_file("found"), errors = work_file("errors"),
                 folder = work_file("run");
    const char *const checked_argv[] = {checked.text, NULL};
    const Job job = {.argv = manner == CHECKED ? checked_argv : solution.argv,
                     .input = given.text,
                     .output = found.text,
                     .errors = errors.text,
                     .folder = folder.text,
                     .through_pipe = manner == THROUGH_PIPE,
                     .limits = limits_for(input, manner)};
    Outcome outcome = {.usage = run_job(&job), .time_limit = job.limits.seconds};
    outcome.expected = read_text(expected);
    outcome.found = read_text(found.text);
    outcome.errors = read_text(errors.text);
    outcome.verdict = judge(&outcome, manner);
    return outcome;
}

void note_failing_side(int32_t side) {
    if (side < solution.smallest_failing_side)
        solution.smallest_failing_side = side;
}

Outcome attempt_cases(const Cases *cases, Manner manner) {
    const String input = work_file("candidate.in"), expected = work_file("candidate.out");
    write_cases(cases, input.text);
    run_tool("reference", "", input.text, expected.text);
    const Outcome outcome = attempt(input.text, expected.text, manner);
    if (outcome.verdict != AC && (manner == PLAINLY || manner == WITH_DOUBLE_TIME))
        note_failing_side(longest_side(cases));
    return outcome;
}

Outcome attempt_grid(Grid grid) { return attempt_cases(&(Cases){1, {grid}}, PLAINLY); }

void free_outcome(const Outcome *outcome) {
    free_text(outcome->expected);
    free_text(outcome->found);
    free_text(outcome->errors);
}

Verdict verdict_of(Outcome outcome) {
    free_outcome(&outcome);
    return outcome.verdict;
}

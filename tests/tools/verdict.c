#include "verdict.h"

#include <ctype.h>
#include <signal.h>
#include <string.h>

#include "support.h"

enum {
    MAX_OUTPUT_MB = 16,
    BYTES_PER_EXTRA_SECOND = 5000000,
    SIGNAL_STATUS = 128, /* a shell adds this to the number of a fatal signal */
    EXCERPT = 60
};

typedef struct {
    const char *start, *end;
} Text;

Path work_file(const char *name) {
    Path path;
    const char *const folder = getenv("WORK");
    snprintf(path.text, sizeof path.text, "%s/%s", folder ? folder : ".", name);
    return path;
}

static size_t file_size(const char *path) {
    FILE *const file = open_file(path, "rb");
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0)
        give_up(path);
    fclose(file);
    return (size_t)size;
}

/* The caller frees `start`. */
static Text read_text(const char *path) {
    const size_t size = file_size(path);
    FILE *const file = open_file(path, "rb");
    char *const bytes = allocate(size);
    const Text text = {bytes, bytes + fread(bytes, 1, size, file)};
    fclose(file);
    return text;
}

/* Cuts off the next line, without its trailing blanks. Past the end, lines are empty. */
static Text take_line(Text *rest) {
    const char *const feed = memchr(rest->start, '\n', (size_t)(rest->end - rest->start));
    Text line = {rest->start, feed ? feed : rest->end};
    rest->start = feed ? feed + 1 : rest->end;
    while (line.end > line.start && isspace((unsigned char)line.end[-1]))
        line.end--;
    return line;
}

static void add_detail(Outcome *outcome, const char *format, ...) {
    const size_t used = strlen(outcome->detail);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(outcome->detail + used, MAX_DETAIL - used, format, arguments);
    va_end(arguments);
}

/* Shows the part of a line around a column. */
static void add_excerpt(Outcome *outcome, const char *label, Text line, size_t column) {
    const size_t length = (size_t)(line.end - line.start);
    const size_t first = column < EXCERPT ? 0 : column - EXCERPT / 2;
    add_detail(outcome, "      %-9s %s", label, length == 0 ? "(nothing)" : first > 0 ? "..." : "");
    for (size_t i = first; i < length && i < first + EXCERPT; i++) {
        const unsigned char c = (unsigned char)line.start[i];
        add_detail(outcome, isprint(c) ? "%c" : "\\x%02X", c);
    }
    add_detail(outcome, length > first + EXCERPT ? "...\n" : "\n");
}

/* As on Luogu, blanks at the end of a line and line breaks at the end of the file do not count. */
static void compare(Outcome *outcome, Text expected, Text found) {
    for (size_t number = 1; expected.start < expected.end || found.start < found.end; number++) {
        const Text right = take_line(&expected);
        const Text given = take_line(&found);
        size_t same = 0;
        while (right.start + same < right.end && given.start + same < given.end &&
               right.start[same] == given.start[same])
            same++;
        if (right.start + same < right.end || given.start + same < given.end) {
            outcome->verdict = WA;
            add_detail(outcome, "      line %zu, column %zu\n", number, same + 1);
            add_excerpt(outcome, "expected:", right, same);
            add_excerpt(outcome, "found:", given, same);
            return;
        }
    }
}

static void describe_crash(Outcome *outcome, int status) {
    const int number = status - SIGNAL_STATUS;
    if (number == SIGSEGV)
        add_detail(outcome,
                   "      segmentation fault: an index out of range, or endless recursion?\n");
    else if (number == SIGFPE)
        add_detail(outcome, "      arithmetic fault: a division by zero?\n");
    else if (number == SIGABRT)
        add_detail(outcome,
                   "      aborted: a failed assertion, an exception, or no more memory?\n");
    else
        add_detail(outcome, "      exit status %d\n", status);
    const Text errors = read_text(work_file("errors").text);
    Text rest = errors;
    if (rest.start < rest.end)
        add_excerpt(outcome, "stderr:", take_line(&rest), 0);
    free((void *)errors.start);
}

static double time_limit(const char *input_path) {
    const char *const given = getenv("TIME_LIMIT");
    const size_t extra_seconds = file_size(input_path) / BYTES_PER_EXTRA_SECOND;
    return given && *given ? atof(given) : 1 + (double)extra_seconds;
}

/* Returns the solution's exit status. The path goes by a file, so that it needs no quoting. */
static int run_limited(const char *input_path, double limit) {
    FILE *file = open_file(work_file("request").text, "w");
    const int whole_seconds = (int)limit + (limit > (int)limit);
    fprintf(file, "%d %d %s\n", whole_seconds, MAX_OUTPUT_MB, input_path);
    fclose(file);
    if (!shell(". tests/tools/limited.sh"))
        exit(EXIT_TROUBLE); /* interrupted */
    int status = 0;
    file = open_file(work_file("status").text, "r");
    if (fscanf(file, "%d", &status) != 1)
        give_up("status");
    fclose(file);
    return status;
}

Outcome attempt(const char *input_path, const char *expected_path) {
    Outcome outcome = {AC, 0, ""};
    const double limit = time_limit(input_path);
    const double start = seconds_now();
    const int status = run_limited(input_path, limit);
    outcome.seconds = seconds_now() - start;
    const Text found = read_text(work_file("found").text);
    const Text expected = read_text(expected_path);
    if (found.end - found.start >= MAX_OUTPUT_MB << 20) {
        outcome.verdict = WA;
        add_detail(&outcome, "      stopped after %d MB of output\n", MAX_OUTPUT_MB);
        compare(&outcome, expected, found);
    } else if (outcome.seconds > limit) {
        outcome.verdict = TLE;
        add_detail(&outcome, "      the limit is %g s\n", limit);
    } else if (status != 0) {
        outcome.verdict = RE;
        describe_crash(&outcome, status);
    } else {
        compare(&outcome, expected, found);
    }
    free((void *)found.start);
    free((void *)expected.start);
    return outcome;
}

#include "report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "clues.h"
#include "compare.h"
#include "statement.h"
#include "suite.h"

enum {
    EXCERPT = 60,
    LOG_LINES = 40,
    MAX_LINES = 22, /* a text up to this size is shown whole */
    MAX_COLUMNS = 70,
    WINDOW_LINES = 7,
    WINDOW_COLUMNS = 40
};

static const char *origin_of_limit(const char *variable) {
    if (*setting(variable))
        return "";
    if (!STATEMENT.limits_are_known)
        return " (assumed)";
    return gets_allowance() ? " (with the usual allowance)" : "";
}

void report_heading(void) {
    if (*setting("SOL"))
        printf("Judging %s (%s)", solution.name.text, setting("SOL_LANGUAGE"));
    else
        printf("No SOL is given: judging our own solver, src/%s.c (C)", setting("PROBLEM"));
    printf(". Limits: %g s", solution.seconds);
    if (solution.seconds_per_mb > 0)
        printf(" plus %g s for each MB of input", solution.seconds_per_mb);
    printf("%s, %" PRId32 " MB%s%s.\n", origin_of_limit("TIME_LIMIT"), solution.memory_mb,
           solution.kind == JAVA ? " of heap" : "", origin_of_limit("MEMORY_LIMIT"));
}

void report_left_out_pairs(void) {
    for (const Test *test = suite.left_out; test < suite.left_out_end; test++)
        printf("Left out: %s, which the statement does not allow.\n", test->input.text);
}

void report_compile_error(void) {
    const Text log = read_text(work_file("compiler").text);
    const size_t name_length = strlen(solution.file);
    Text rest = log;
    printf("CE  %s\n", solution.name.text);
    for (size_t i = 0; i < LOG_LINES && length_of(rest) > 0; i++) {
        Text line = take_line(&rest);
        const char *const name = find(line, solution.file);
        if (name) {
            printf("%s%s", printable((Text){line.start, name}, MAX_STRING / 8).text,
                   solution.name.text);
            line.start = name + name_length;
        }
        puts(printable(line, MAX_STRING / 8).text);
    }
    free_text(log);
}

/* Shows the part of a line around a column. */
static void show_excerpt(const char *label, Text line, size_t column) {
    const size_t first = column <= EXCERPT ? 0 : column - EXCERPT / 2;
    printf("      %-9s %s", label, length_of(line) == 0 ? "(nothing)" : first > 0 ? "..." : "");
    line.start += first;
    puts(printable(line, EXCERPT).text);
}

static void show_details(const Outcome *outcome) {
    const Usage usage = outcome->usage;
    if (outcome->verdict == TLE) {
        printf("      %sthe limit is %g s\n", usage.ending == ASLEEP ? "stopped asleep; " : "",
               outcome->time_limit);
    } else if (outcome->verdict == MLE) {
        printf("      %s %.0f MB%s; the limit is %" PRId32 " MB\n",
               usage.ending == OUT_OF_MEMORY ? "stopped at" : "used", usage.memory_mb,
               usage.ending != OUT_OF_MEMORY && usage.memory_mb <= solution.memory_mb
                   ? " and could not get more"
                   : "",
               solution.memory_mb);
    } else if (outcome->verdict == RE) {
        if (usage.ending == EXITED)
            printf("      exit status %" PRId32 "\n", usage.code);
        else
            printf("      %s\n", signal_name(usage.code));
        if (length_of(outcome->errors) > 0)
            printf("      stderr:   %s\n",
                   printable(last_words(outcome->errors), 2 * (size_t)EXCERPT).text);
    } else if (outcome->verdict == WA) {
        const Difference at = first_difference(outcome->expected, outcome->found);
        if (is_flooded(outcome))
            printf("      stopped after %d MB of output\n", MAX_OUTPUT_MB);
        if (at.line == 0)
            return;
        printf("      line %zu, column %zu\n", at.line, at.column);
        show_excerpt("expected:", at.expected, at.column);
        show_excerpt("found:", at.found, at.column);
    }
}

void report_case(const Outcome *outcome, const char *path, bool in_detail) {
    printf("%-3s %6.3f s  %s\n", verdict_name(outcome->verdict), outcome->usage.cpu_seconds, path);
    if (in_detail)
        show_details(outcome);
}

static size_t count_accepted(void) {
    size_t accepted = 0;
    for (const Test *test = suite.tests; test < suite.end; test++)
        accepted += test->tried && test->verdict == AC;
    return accepted;
}

void report_totals(void) {
    double seconds = 0, memory_mb = 0;
    for (const Test *test = suite.tests; test < suite.end; test++) {
        seconds = test->usage.cpu_seconds > seconds ? test->usage.cpu_seconds : seconds;
        memory_mb = test->usage.memory_mb > memory_mb ? test->usage.memory_mb : memory_mb;
    }
    printf("%zu of %td cases AC\nPeak: %.3f s, %.1f MB\n", count_accepted(),
           suite.end - suite.tests, seconds, memory_mb);
}

/* ---- A failing input ------------------------------------------------------------------------- */

typedef struct {
    size_t line, column; /* from 1 */
} Spot;

static size_t widest_line(Text text) {
    size_t widest = 0;
    while (length_of(text) > 0) {
        const size_t width = length_of(take_line(&text));
        widest = width > widest ? width : widest;
    }
    return widest;
}

/* Shows a text whole, or else its size and a window around a spot. */
static void show(const char *title, Text text, Spot spot) {
    const size_t lines = count_lines(text), widest = widest_line(text);
    size_t top = 1, bottom = lines, left = 0, width = MAX_COLUMNS;
    printf("\n%s:", title);
    if (lines > MAX_LINES || widest > MAX_COLUMNS) {
        bottom = spot.line > WINDOW_LINES / 2 ? spot.line + WINDOW_LINES / 2 : WINDOW_LINES;
        bottom = bottom < lines ? bottom : lines;
        top = bottom > WINDOW_LINES ? bottom - WINDOW_LINES + 1 : 1;
        left = spot.column > WINDOW_COLUMNS ? spot.column - WINDOW_COLUMNS / 2 : 0;
        width = WINDOW_COLUMNS;
        printf(" %zu lines, up to %zu wide. Lines %zu to %zu, from column %zu:", lines, widest, top,
               bottom, left + 1);
    }
    puts(lines == 0 ? "\n    (nothing)" : "");
    for (size_t row = 1; row <= bottom; row++) {
        Text line = take_line(&text);
        line.start += left < length_of(line) ? left : length_of(line);
        if (row >= top)
            printf("    %s\n", printable(line, width).text);
    }
}

/* Where the input shows what the answers differ about: the same cell, or else the first cell of
 * that case that shrinking could not make plain. */
static Spot spot_in_input(const Cases *cases, Difference at) {
    const size_t size_lines = STATEMENT.shape != FIXED_SIZE;
    size_t above = (STATEMENT.max_cases > 1) + size_lines;
    if (STATEMENT.answer_is_grid)
        return (Spot){above + at.line, at.column};
    const Grid *grid = cases->grids;
    for (size_t line = 1; line < at.line && grid + 1 < cases->grids + cases->count; line++)
        above += (size_t)grid++->rows + size_lines;
    const size_t cell =
        strspn(grid->cells, (const char[]){*STATEMENT.plain_cells, '\0'}) % area(grid);
    return (Spot){above + cell / (size_t)grid->columns + 1, cell % (size_t)grid->columns + 1};
}

/* The indented lines of --explain, or only the last of each case if they are too many. */
static void show_reasons(const char *path) {
    const String output = work_file("reasons");
    run_tool("online_judge", "--explain", path, output.text);
    const Text all = read_text(output.text);
    size_t count = 0;
    for (Text rest = all; length_of(rest) > 0; take_line(&rest))
        count += *rest.start == ' ';
    const bool is_long = count > MAX_LINES || widest_line(all) > MAX_COLUMNS;
    if (count > 0)
        puts("\nWhy:");
    size_t shown = 0;
    for (Text rest = all; length_of(rest) > 0 && shown < MAX_LINES;) {
        const Text line = take_line(&rest);
        if (*line.start == ' ' && (!is_long || *rest.start != ' ')) {
            printf("  %s\n", printable(line, MAX_COLUMNS).text);
            shown++;
        }
    }
    free_text(all);
}

void report_failure(const Failure *failure, const char *path, bool why) {
    const Outcome *const outcome = &failure->outcome;
    const Difference at = first_difference(outcome->expected, outcome->found);
    const Text input = read_text(path);
    show("Input", input, spot_in_input(&failure->cases, at));
    free_text(input);
    if (outcome->verdict == WA || (why && outcome->verdict == RE && at.line > 0)) {
        show("Expected", outcome->expected, (Spot){at.line, at.column});
        show("Found", outcome->found, (Spot){at.line, at.column});
        if (why)
            show_reasons(path);
    }
    putchar('\n');
}

void report_findings(const Findings *findings) {
    if (findings->skipped_sanitizers)
        puts("Skipped: the search for a bad index, since this compiler has no working sanitizers.");
    for (size_t i = 0; i < findings->warnings.count; i++)
        printf("Warning: %s\n", findings->warnings.items[i].text);
    for (size_t i = 0; i < findings->causes.count && i < MAX_CAUSES; i++)
        printf("Cause: %s\n", findings->causes.items[i].text);
}

void report_in_brief(const char *verdict, const char *cause) {
    printf("%-*s  %-4s %2zu/%td%s%s\n", atoi(setting("NAME_WIDTH")), name_without_folder(), verdict,
           count_accepted(), suite.end - suite.tests, *cause ? "  " : "", cause);
}

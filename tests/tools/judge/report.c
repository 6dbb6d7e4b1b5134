#include "report.h"

#include <inttypes.h>
#include <string.h>

#include "causes/compiler_log.h"
#include "causes/crash_reports.h"
#include "compare.h"
#include "suite.h"

enum {
    EXCERPT = 60,
    MAX_CAUSES = 3,
    ROUNDS_A_LINE = 50,
    LOG_LINES = 40,
    MAX_LINES = 22, /* a text up to this size is shown whole */
    MAX_COLUMNS = 70,
    WINDOW_LINES = 7,
    WINDOW_COLUMNS = 40
};

void report_text(const char *text, bool only_width) {
    const String shown = printable_name(text);
    puts(only_width ? number(screen_width(shown.text)).text : shown.text);
}

void report_remarks(FILE *stream) {
    for (const String *remark = suite.remarks; remark < suite.remarks_end; remark++)
        fprintf(stream, "%s\n", remark->text);
}

static const char *origin_of_limit(bool user_set) {
    if (user_set)
        return "";
    if (STATEMENT.limits_are_assumed)
        return " (assumed)";
    return settings.gets_allowance ? " (with the usual allowance)" : "";
}

void report_heading(void) {
    if (*settings.name.text)
        printf("Judging %s (%s)", settings.name.text, settings.language);
    else
        printf("No SOL is given: judging our own solver, src/%s.c (C)", settings.problem);
    printf(". Limits: %g s%s, %" PRId32 " MB%s%s.\n", settings.seconds,
           origin_of_limit(settings.user_set_time), settings.memory_mb,
           settings.kind == JAVA ? " of heap" : "", origin_of_limit(settings.user_set_memory));
}

static void show_compiler_log(void) {
    const Text log = read_text(work_file("compiler").text);
    const size_t name_length = strlen(settings.file);
    Text rest = log;
    printf("CE  %s\n", settings.name.text);
    for (size_t i = 0; i < LOG_LINES && length_of(rest) > 0; i++) {
        Text line = take_line(&rest);
        const char *const name = find(line, settings.file);
        if (name) {
            printf("%s%s", printable((Text){line.start, name}, MAX_STRING / 8).text,
                   settings.name.text);
            line.start = name + name_length;
        }
        puts(printable(line, MAX_STRING / 8).text);
    }
    free_text(log);
}

void report_unbuilt(bool aloud) {
    static Findings findings;
    const bool is_explained = note(
        &findings.causes, *settings.obstacle ? printable_name(settings.obstacle) : why_refused());
    if (aloud) {
        show_compiler_log();
        report_findings(&findings);
        return;
    }
    if (!is_explained)
        note(&findings.causes, first_error("compiler"));
    report_in_brief(*settings.obstacle ? "skip" : "CE", &findings);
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
               settings.seconds);
    } else if (outcome->verdict == MLE) {
        printf("      %s %.0f MB%s; the limit is %" PRId32 " MB\n",
               usage.ending == OUT_OF_MEMORY ? "stopped at" : "used", usage.memory_mb,
               usage.ending != OUT_OF_MEMORY && usage.memory_mb <= settings.memory_mb
                   ? " and could not get more"
                   : "",
               settings.memory_mb);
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
        if (usage.ending == FLOODED)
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

static size_t count_judged(Verdict verdict) {
    size_t count = 0;
    for (const Test *test = suite.tests; test < suite.judged_end; test++)
        count += test->verdict == verdict;
    return count;
}

void report_totals(void) {
    double seconds = 0, memory_mb = 0;
    for (const Test *test = suite.tests; test < suite.judged_end; test++) {
        seconds = test->usage.cpu_seconds > seconds ? test->usage.cpu_seconds : seconds;
        memory_mb = test->usage.memory_mb > memory_mb ? test->usage.memory_mb : memory_mb;
    }
    if (!*settings.own_case)
        report_remarks(stdout);
    if (count_judged(NOT_RUN) > 0)
        printf("Stopped after the second time-out. Cases not run: %zu.\n", count_judged(NOT_RUN));
    printf("%zu of %td cases AC\nPeak: %.3f s, %.1f MB\n", count_judged(AC),
           suite.judged_end - suite.tests, seconds, memory_mb);
}

/* ---- A failing input ------------------------------------------------------------------------- */

static size_t widest_line(Text text) {
    size_t widest = 0;
    while (length_of(text) > 0) {
        const size_t width = length_of(take_line(&text));
        widest = width > widest ? width : widest;
    }
    return widest;
}

/* Shows a text whole, or else its size and a window around a spot. */
static void show(const char *title, Text text, Difference spot) {
    const size_t lines = count_lines(text), widest = widest_line(text);
    const size_t height = STATEMENT.answer_is_grid ? WINDOW_LINES : MAX_LINES - 1;
    size_t top = 1, bottom = lines, left = 0, width = MAX_COLUMNS;
    printf("\n%s:", title);
    if (lines > MAX_LINES || widest > MAX_COLUMNS) {
        bottom = spot.line > height / 2 ? spot.line + height / 2 : height;
        bottom = bottom < lines ? bottom : lines;
        top = bottom > height ? bottom - height + 1 : 1;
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
static Difference spot_in_input(const Cases *cases, Difference at) {
    const size_t size_lines = STATEMENT.shape != FIXED_SIZE;
    size_t above = (STATEMENT.max_cases > 1) + size_lines;
    if (STATEMENT.answer_is_grid)
        return (Difference){.line = above + at.line, at.column};
    const Grid *grid = cases->grids;
    for (size_t line = 1; line < at.line && grid + 1 < cases->grids + cases->count; line++)
        above += (size_t)grid++->rows + size_lines;
    const size_t cell =
        strspn(grid->cells, (const char[]){*STATEMENT.plain_cells, '\0'}) % area(grid);
    return (Difference){.line = above + cell / (size_t)grid->columns + 1,
                        cell % (size_t)grid->columns + 1};
}

/* The indented lines of --explain, or only the last of each case if they are too many. */
static void show_reasons(Text all) {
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
}

static void show_failure(const Failure *failure, bool even_a_crash) {
    const Outcome *const outcome = &failure->outcome;
    const Difference at = first_difference(outcome->expected, outcome->found);
    show("Input", outcome->input, spot_in_input(&failure->cases, at));
    if (outcome->verdict == WA || (even_a_crash && outcome->verdict == RE && at.line > 0)) {
        show("Expected", outcome->expected, at);
        show("Found", outcome->found, at);
    }
}

void report_failure(const Failure *failure, const char *path) {
    show_failure(failure, false);
    printf("\nThis input gets %s, and is saved as %s.\n", verdict_name(failure->outcome.verdict),
           path);
}

void report_findings(const Findings *findings) {
    if (findings->skipped_sanitizers)
        puts("Skipped: the search for a bad index, since this compiler has no working sanitizers.");
    for (size_t i = 0; i < findings->warnings.count; i++)
        printf("Warning: %s\n", findings->warnings.items[i].text);
    for (size_t i = 0; i < findings->causes.count && i < MAX_CAUSES; i++)
        printf("Cause: %s\n", findings->causes.items[i].text);
}

void report_in_brief(const char *verdict, const Findings *findings) {
    printf("%s%*s  %-4s %2zu/%td", settings.name.text,
           (int)(settings.name_width - screen_width(settings.name.text)), "", verdict,
           count_judged(AC), suite.judged_end - suite.tests);
    if (findings->causes.count > 0)
        printf("  %s", findings->causes.items[0].text);
    else if (findings->warnings.count > 0)
        printf("  Warning: %s", findings->warnings.items[0].text);
    putchar('\n');
}

void report_data(const char *folder) {
    report_remarks(stdout);
    printf("Wrote %td pairs to %s/\n", suite.end - suite.tests, folder);
}

/* ---- make stress ----------------------------------------------------------------------------- */

void report_round(int32_t round) {
    if (round % ROUNDS_A_LINE == 0)
        printf("%" PRId32 " of %" PRId32 " rounds agree\n", round, settings.rounds);
}

void report_agreement(void) {
    printf("No difference from the reference on seeds %" PRId32 " to %" PRId32 ".\n", settings.seed,
           settings.seed + settings.rounds - 1);
}

void report_seed(int32_t seed) { printf("Seed %" PRId32 " fails. Shrinking it...\n", seed); }

void report_find(const Failure *failure, const char *path, Text reasons, int32_t seed, double cut) {
    if (cut > 0)
        printf("Stopped shrinking after %g seconds; a smaller case may exist.\n", cut);
    report_case(&failure->outcome, path, true);
    show_failure(failure, true);
    if (failure->outcome.verdict < TLE)
        show_reasons(reasons);
    printf("\nThe input is saved as %s. To find it again:\n    %s SEED=%" PRId32 " ROUNDS=1\n",
           path, printable_name(settings.replay).text, seed);
}

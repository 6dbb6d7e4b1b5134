#include "report.h"

#include <string.h>

#include "causes/crash_reports.h"
#include "causes/diagnose.h"
#include "compare.h"
#include "messages.h"

enum {
    EXCERPT = 60,
    MAX_CAUSES = 3,
    ERROR_LINES = 8,
    ROUNDS_A_LINE = 50,
    LOG_LINES = 40,
    MAX_LINES = 22, /* a text up to this size is shown whole */
    MAX_COLUMNS = 70,
    WINDOW_LINES = 7,
    WINDOW_COLUMNS = 40
};

static String count(size_t value) { return number((int64_t)value); }
static String in_seconds(double value) { return format("%g", value); }

void report_text(const char *text, bool only_width) {
    const String shown = printable_name(text);
    puts(only_width ? number(screen_width(shown.text)).text : shown.text);
}

void report_remarks(FILE *stream) {
    for (const String *remark = suite.remarks; remark < suite.remarks_end; remark++)
        fprintf(stream, "%s\n", remark->text);
}

static String origin_of_limit(bool user_set, bool gets_more) {
    if (user_set)
        return NOTHING;
    if (STATEMENT.limits_are_assumed)
        return SAY(ASSUMED, "");
    return gets_more ? SAY(WITH_ALLOWANCE, "") : NOTHING;
}

void report_heading(void) {
    const String what = *settings.name.text ? SAY(JUDGING, settings.name.text, settings.language)
                                            : SAY(JUDGING_OURS, settings.problem);
    const String of_time = origin_of_limit(settings.user_set_time, settings.gets_more_time);
    const String of_memory = origin_of_limit(settings.user_set_memory, settings.gets_more_memory);
    puts(SAY(settings.only_heap_counts ? HEAP_LIMITS : LIMITS, what.text,
             in_seconds(settings.seconds).text, of_time.text, number(settings.memory_mb).text,
             of_memory.text)
             .text);
}

static void show_note(String note) {
    if (*note.text)
        printf("Note: %s\n", note.text);
}

void report_whose(void) { show_note(*settings.name.text ? NOTHING : SAY(WAS_OURS, "")); }

static void show_compiler_log(void) {
    const Text log = read_text(work_file("log").text);
    Text rest = log;
    printf("CE  %s\n", settings.name.text);
    for (size_t i = 0; i < LOG_LINES && length_of(rest) > 0; i++)
        puts(quote_message(take_line(&rest), MAX_STRING / 8).text);
    free_text(log);
}

/* Shows the part of a line around a column. */
static void show_excerpt(const char *label, Text line, size_t column) {
    const size_t first = column <= EXCERPT ? 0 : column - EXCERPT / 2;
    const String empty = length_of(line) == 0 ? SAY(IS_NOTHING, "") : NOTHING;
    line.start += first;
    printf("      %-9s %s%s%s\n", label, empty.text, first > 0 ? "..." : "",
           printable(line, EXCERPT).text);
}

static void show_detail(String detail) { printf("      %s\n", detail.text); }

static Sentence how_memory_ran_out(Usage usage) {
    if (usage.ending == OUT_OF_MEMORY)
        return STOPPED_AT_MEMORY;
    return usage.memory_mb <= settings.memory_mb ? GOT_NO_MORE_MEMORY : TOOK_MEMORY;
}

static void show_details(const Outcome *outcome) {
    const Usage usage = outcome->usage;
    if (outcome->verdict == TLE) {
        show_detail(SAY(usage.ending == ASLEEP ? STOPPED_ASLEEP : TIME_LIMIT_IS,
                        in_seconds(settings.seconds).text));
    } else if (arrays_fill_memory()) {
        show_detail(
            SAY(ARRAYS_TAKE, number(settings.static_mb).text, number(settings.memory_mb).text));
    } else if (outcome->verdict == MLE) {
        show_detail(SAY(how_memory_ran_out(usage), format("%.0f", usage.memory_mb).text,
                        number(settings.memory_mb).text));
    } else if (outcome->verdict == RE) {
        show_detail(usage.ending == EXITED ? SAY(EXIT_STATUS, number(usage.code).text)
                                           : signal_name(usage.code));
        if (length_of(outcome->errors) > 0)
            printf("      stderr:   %s\n",
                   quote_message(last_words(outcome->errors), 2 * (size_t)EXCERPT).text);
    } else if (outcome->verdict == WA) {
        const Difference at = first_difference(outcome->expected, outcome->found);
        if (usage.ending != EXITED)
            show_detail(SAY(STOPPED_PRINTING,
                            number(usage.ending == FLOODED ? MAX_OUTPUT_MB : MAX_FILE_MB).text));
        if (at.line == 0)
            return;
        show_detail(SAY(POSITION, count(at.line).text, count(at.column).text));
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
    size_t judged = 0;
    for (const Test *test = suite.tests; test < suite.judged_end; test++)
        judged += test->verdict == verdict;
    return judged;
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
        puts(SAY(CASES_NOT_RUN, count(count_judged(NOT_RUN)).text).text);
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
        printf(" %s", SAY(WINDOW, count(lines).text, count(widest).text, count(top).text,
                          count(bottom).text, count(left + 1).text)
                          .text);
    }
    putchar('\n');
    if (lines == 0)
        printf("    %s\n", SAY(IS_NOTHING, "").text);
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
    size_t reasons = 0;
    for (Text rest = all; length_of(rest) > 0; take_line(&rest))
        reasons += *rest.start == ' ';
    const bool is_long = reasons > MAX_LINES || widest_line(all) > MAX_COLUMNS;
    if (reasons > 0)
        puts("\nWhy:");
    size_t shown = 0;
    for (Text rest = all; length_of(rest) > 0 && shown < MAX_LINES;) {
        const Text line = take_line(&rest);
        if (*line.start == ' ' && (!is_long || *rest.start != ' ')) {
            const String reason = translated(trimmed(line), STATEMENT.reasons);
            printf("    %s\n", printable(text_of(reason.text), MAX_COLUMNS - 2).text);
            shown++;
        }
    }
}

/* Its last lines, or in Java its first, where the exception is named. */
static void show_errors(Text errors) {
    const size_t lines = count_lines(errors);
    if (lines > 0)
        puts("\nStderr:");
    for (size_t row = 1; row <= lines; row++) {
        const Text line = take_line(&errors);
        if (settings.kind == JAVA ? row <= ERROR_LINES : row + ERROR_LINES > lines)
            printf("    %s\n", quote_message(line, QUOTED_MESSAGE).text);
    }
}

static void show_failure(const Failure *failure, bool even_a_crash, const Findings *findings) {
    const Outcome *const outcome = &failure->outcome;
    const Difference at = first_difference(outcome->expected, outcome->found);
    if (findings->is_slow_together && count_lines(outcome->input) > MAX_LINES)
        printf("\nInput: %s\n", SAY(MANY_CASES, number(failure->cases.count).text).text);
    else
        show("Input", outcome->input, spot_in_input(&failure->cases, at));
    if (outcome->verdict == WA || (even_a_crash && outcome->verdict == RE && at.line > 0)) {
        show("Expected", outcome->expected, at);
        show("Found", outcome->found, at);
    }
    if (findings->is_unexplained)
        show_errors(outcome->errors);
}

void report_failure(const Failure *failure, const Saved *saved, const Findings *findings) {
    show_failure(failure, false, findings);
    printf("\n%s\n", SAY(SAVED_AS, verdict_name(failure->outcome.verdict), saved->path.text).text);
    show_note(saved->note);
}

void report_findings(const Findings *findings) {
    if (findings->skipped_sanitizers)
        printf("Skipped: %s\n", SAY(has_sanitizers() ? NO_CHECKED_BUILD : NO_SANITIZERS, "").text);
    if (*findings->skipped.text)
        printf("Skipped: %s\n", findings->skipped.text);
    for (size_t i = 0; i < findings->warnings.count; i++)
        printf("Warning: %s\n", findings->warnings.items[i].text);
    if (*findings->last_warning.text)
        printf("Warning: %s\n", findings->last_warning.text);
    for (size_t i = 0; i < findings->causes.count && i < MAX_CAUSES; i++)
        printf("Cause: %s\n", findings->causes.items[i].text);
}

void report_data(const char *folder) {
    report_remarks(stdout);
    puts(SAY(WROTE_PAIRS, number(suite.end - suite.tests).text, printable_name(folder).text).text);
}

/* ---- A folder's table ------------------------------------------------------------------------ */

static void show_row(const char *verdict, String remark) {
    printf("%s%*s  %-4s %2zu/%td%s%s\n", settings.name.text,
           (int)(settings.name_width - screen_width(settings.name.text)), "", verdict,
           count_judged(AC), suite.judged_end - suite.tests, *remark.text ? "  " : "", remark.text);
}

/* A row shows no input, so it says which case the cause means by "here". */
static String with_its_case(const Findings *findings, const Test *failed, const Failure *failure) {
    const Text input = read_text(failed->input.text);
    const bool is_that_case = same_text(input, failure->outcome.input);
    free_text(input);
    Findings told = *findings;
    if (is_that_case)
        advise_tracing(&told, failed->name.text);
    return SAY(is_that_case ? ON_THE_CASE : ON_ANOTHER_CASE, told.causes.items[0].text,
               failed->name.text);
}

static String first_warning(const Findings *findings) {
    const Sentences *const warnings = &findings->warnings;
    const String first = warnings->count > 0 ? warnings->items[0] : findings->last_warning;
    return *first.text ? format("Warning: %s", first.text) : NOTHING;
}

void report_row(const Test *failed, const Failure *failure, const Findings *findings) {
    const String warning = first_warning(findings);
    if (!failed) {
        show_row("AC", warning);
        return;
    }
    const String cause = with_its_case(findings, failed, failure);
    show_row(verdict_name(failed->verdict),
             findings->is_unexplained ? then(cause, warning) : cause);
}

void report_unbuilt(bool aloud, const Findings *findings) {
    if (*settings.obstacle) {
        show_row("skip", printable_name(settings.obstacle));
    } else if (aloud) {
        show_compiler_log();
        report_findings(findings);
    } else {
        show_row("CE", then(findings->causes.items[0], first_warning(findings)));
    }
}

/* ---- make stress ----------------------------------------------------------------------------- */

void report_round(int32_t round) {
    if (round % ROUNDS_A_LINE == 0)
        puts(SAY(ROUNDS_AGREE, number(round).text, number(settings.rounds).text).text);
}

void report_agreement(void) {
    const int32_t last_seed = settings.seed + settings.rounds - 1;
    puts(SAY(NO_DIFFERENCE, number(settings.seed).text, number(last_seed).text).text);
}

void report_seed(int32_t seed, bool will_shrink) {
    puts(SAY(will_shrink ? SEED_IS_SHRUNK : SEED_FAILS, number(seed).text).text);
}

void report_shrinking(double cut_after) {
    if (cut_after > 0)
        puts(SAY(STOPPED_SHRINKING, in_seconds(cut_after).text).text);
}

void report_find(const Failure *failure, const Saved *saved, Text reasons, int32_t seed,
                 const Findings *findings) {
    report_case(&failure->outcome, saved->path.text, true);
    show_failure(failure, true, findings);
    if (failure->outcome.verdict < TLE)
        show_reasons(reasons);
    printf("\n%s\n    %s SEED=%s ROUNDS=1\n", SAY(FIND_IT_AGAIN, saved->path.text).text,
           printable_name(settings.replay).text, number(seed).text);
    show_note(saved->note);
}

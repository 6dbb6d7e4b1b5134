#include "suite.h"

#include <string.h>

#include "compare.h"
#include "messages.h"
#include "saved.h"

enum { SMALL_BYTES = 1 << 15 };
static const char *const ANSWER_SUFFIXES[] = {"out", "ans", NULL};

Suite suite;

/* These are what is run. Reports name their saved copies, which a user may change. */
static String generated_file(const char *recipe, const char *suffix) {
    return format("%s/%s %s.%s", settings.scratch, settings.problem, recipe, suffix);
}

/* Moves it into place whole, since another run may be reading it. */
static void generate(const char *tool, const char *arguments, const char *input, String path) {
    run_tool(tool, arguments, input, work_file("new").text);
    if (rename(work_file("new").text, path.text) != 0)
        give_up(path.text);
}

void generate_suite(void) {
    for (const char *const *recipe = STATEMENT.recipes; *recipe; recipe++) {
        generate("generate", *recipe, NULL, generated_file(*recipe, "in"));
        generate("reference", "", generated_file(*recipe, "in").text,
                 generated_file(*recipe, "out"));
    }
}

static void remark(const char *label, String sentence) {
    *suite.remarks_end++ = format("%s: %s", label, sentence.text);
}

static bool add_test(const char *name, String input, String expected) {
    Test test = {printable_name(name), input, expected, .bytes = file_size(input.text)};
    const String refusal = read_cases(&test.cases, input.text);
    if (*refusal.text) {
        remark("Left out", SAY(NOT_ALLOWED, test.name.text, refusal.text));
        free_cases(&test.cases);
        return false;
    }
    test.cases.answer = suite.end->expected.text;
    *suite.end++ = test;
    return true;
}

static void check_answer(const char *path, const char *expected) {
    const String decoded = work_file("theirs");
    if (file_size(path) == 0)
        return;
    run_tool("decode", "", path, decoded.text);
    const Text ours = read_text(expected), theirs = read_text(decoded.text);
    for (char *end = (char *)theirs.start; (end = strchr(end, '\r')); end++)
        *end = end[1] == '\n' ? ' ' : '\n';
    const Difference at = first_difference(ours, theirs);
    if (at.line > 0)
        remark("Note", SAY(OTHER_ANSWER, number((int64_t)at.line).text, printable_name(path).text,
                           printable(at.found, QUOTED).text, printable(at.expected, QUOTED).text));
    free_text(ours);
    free_text(theirs);
}

/* A file as someone saved it. The answer is the reference's, whatever lies beside it. */
static void add_saved(const char *path) {
    const String copy = work_file(number(suite.end - suite.tests).text);
    const String input = format("%s.in", copy.text), expected = format("%s.out", copy.text);
    run_tool("decode", "", path, input.text);
    if (!add_test(path, input, expected))
        return;
    run_tool("reference", "", input.text, expected.text);
    const char *const dot = strrchr(path, '.');
    const int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    for (const char *const *suffix = ANSWER_SUFFIXES; *suffix; suffix++)
        check_answer(format("%.*s.%s", stem, path, *suffix).text, expected.text);
}

static void add_generated(const char *recipe) {
    const String input = generated_file(recipe, "in"), expected = generated_file(recipe, "out");
    const String stem = format("judge/%s/%s", settings.problem, replaced(recipe, ' ', '_').text);
    const Text given = read_text(input.text), answer = read_text(expected.text);
    const Saved saved = save_case(stem.text, given, &answer);
    if (*saved.note.text)
        remark("Note", saved.note);
    add_test(saved.path.text, input, expected);
    free_text(given);
    free_text(answer);
}

void load_suite(bool own_case_only) {
    Text pairs = text_of(settings.pairs);
    size_t room = 1 + count_lines(pairs);
    for (const char *const *recipe = STATEMENT.recipes; *recipe; recipe++)
        room++;
    suite.tests = suite.end = allocate(room * sizeof(Test));
    suite.remarks = suite.remarks_end = allocate(2 * room * sizeof(String));
    if (*settings.own_case)
        add_saved(settings.own_case);
    if (own_case_only)
        return;
    while (length_of(pairs) > 0) {
        const String path = string_of(take_line(&pairs));
        if (!STATEMENT.misprint || strcmp(path.text, STATEMENT.misprint) != 0)
            add_saved(path.text);
    }
    for (const char *const *recipe = STATEMENT.recipes; *recipe; recipe++)
        add_generated(*recipe);
    suite.judged_end = *settings.own_case ? suite.tests + 1 : suite.end;
}

bool is_small(const Test *test) { return test->bytes <= SMALL_BYTES; }

Outcome attempt_test(Test *test) {
    const Outcome outcome = attempt(test->input.text, test->expected.text, PLAINLY);
    test->verdict = outcome.verdict;
    test->usage = outcome.usage;
    test->has_trailing_blank = find(outcome.found, " \n") || find(outcome.found, "\t\n");
    for (Text rest = outcome.errors; length_of(rest) > 0 && !test->wrote_errors;)
        test->wrote_errors = strncmp(take_line(&rest).start, "sh: ", 4) != 0; /* from `system` */
    suite.time_outs += ran_out_of_time(&outcome);
    return outcome;
}

Verdict verdict_on(Test *test) {
    if (test->verdict == NOT_RUN && suite.time_outs == 0) {
        const Outcome outcome = attempt_test(test);
        free_outcome(&outcome);
    }
    return test->verdict;
}

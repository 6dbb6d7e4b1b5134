#include "suite.h"

#include <string.h>

#include "compare.h"
#include "statement.h"

enum { SMALL_BYTES = 1 << 15 };

Suite suite;

static String generated_name(const char *recipe) {
    String name = format("%s", recipe);
    for (char *blank; (blank = strchr(name.text, ' '));)
        *blank = '_';
    return format("%s/judge/%s/%s", setting("BUILD"), setting("PROBLEM"), name.text);
}

/* Each file is moved into place whole, since another run may be reading the folder. */
void generate_suite(void) {
    const String input = work_file("new.in"), answer = work_file("new.out");
    for (const char *const *recipe = STATEMENT.recipes; *recipe; recipe++) {
        const String name = generated_name(*recipe);
        run_tool("generate", *recipe, NULL, input.text);
        run_tool("reference", "", input.text, answer.text);
        if (rename(input.text, format("%s.in", name.text).text) != 0 ||
            rename(answer.text, format("%s.out", name.text).text) != 0)
            give_up(name.text);
    }
}

static void add_test(const char *name) {
    Test test = {.input = format("%s.in", name), .expected = format("%s.out", name)};
    Cases cases;
    test.bytes = file_size(test.input.text);
    test.side = read_cases(&cases, test.input.text) ? longest_side(&cases) : 0;
    free_cases(&cases);
    *(test.side > 0 ? suite.end++ : suite.left_out_end++) = test;
}

void load_suite(void) {
    Text pairs = text_of(setting("PAIRS"));
    size_t room = count_lines(pairs);
    for (const char *const *recipe = STATEMENT.recipes; *recipe; recipe++)
        room++;
    suite.tests = suite.end = allocate(room * sizeof(Test));
    suite.left_out = suite.left_out_end = allocate(room * sizeof(Test));
    while (length_of(pairs) > 0)
        add_test(string_of(take_line(&pairs)).text);
    for (const char *const *recipe = STATEMENT.recipes; *recipe; recipe++)
        add_test(generated_name(*recipe).text);
}

bool is_small(const Test *test) { return test->bytes <= SMALL_BYTES; }

Outcome attempt_test(Test *test) {
    const Outcome outcome = attempt(test->input.text, test->expected.text, PLAINLY);
    test->tried = true;
    test->verdict = outcome.verdict;
    test->usage = outcome.usage;
    test->has_trailing_blank = has_trailing_blank(outcome.found);
    test->wrote_errors = length_of(outcome.errors) > 0;
    if (outcome.verdict != AC)
        note_failing_side(test->side);
    return outcome;
}

bool passes(Test *test) {
    return (test->tried ? test->verdict : verdict_of(attempt_test(test))) == AC;
}

Verdict verdict_in(const Test *test, Manner manner) {
    return verdict_of(attempt(test->input.text, test->expected.text, manner));
}

Clues sanitizer_clues_on(const Test *test) {
    const Outcome checked = attempt(test->input.text, test->expected.text, CHECKED);
    const Clues clues = sanitizer_clues(checked.errors);
    free_outcome(&checked);
    return clues;
}

bool can_check(void) {
    const String path = work_file("checked");
    if (file_size(path.text) == 0)
        return false;
    const Outcome trial = attempt(suite.tests->input.text, suite.tests->expected.text, CHECKED);
    const bool starts = !find(trial.errors, "Sanitizer failed to") &&
                        !find(trial.errors, "ASan cannot") && !find(trial.errors, "ASan runtime") &&
                        !find(trial.errors, "while loading shared");
    free_outcome(&trial);
    return starts;
}

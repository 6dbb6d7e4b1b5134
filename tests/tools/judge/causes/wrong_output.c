#include "wrong_output.h"

#include <ctype.h>
#include <string.h>

#include "../compare.h"

String describe_outcome(const Outcome *outcome) {
    const Difference at = first_difference(outcome->expected, outcome->found);
    const String line = number((int64_t)at.line);
    if (outcome->verdict >= TLE)
        return SAY(outcome->verdict == TLE ? OUT_OF_SECONDS : OUT_OF_MEGABYTES, "");
    if (outcome->verdict == RE)
        return outcome->usage.ending == EXITED ? SAY(EXITS, number(outcome->usage.code).text)
                                               : SAY(CRASHES, signal_name(outcome->usage.code));
    if (!STATEMENT.answer_is_grid || length_of(at.found) != length_of(at.expected))
        return SAY(LINE_DIFFERS, line.text, printable(at.found, QUOTED).text,
                   printable(at.expected, QUOTED).text);
    const char *const found = at.found.start + at.column - 1;
    return SAY(CELL_DIFFERS, line.text, number((int64_t)at.column).text,
               printable((Text){found, found + 1}, 1).text,
               format("%c", at.expected.start[at.column - 1]).text);
}

typedef enum { LETTER_CASE, WIDTH, SPACING } Blur;

/* A copy of a text that has lost one kind of distinction. */
static Text blurred(Text text, Blur blur) {
    char *const start = allocate(length_of(text));
    char *end = start;
    while (length_of(text) > 0) {
        const char twin = (char)(blur == WIDTH ? ascii_twin(text) : 0);
        const int code = (unsigned char)(twin ? twin : *text.start);
        if (blur != SPACING || !isspace(code))
            *end++ = (char)(blur == LETTER_CASE ? tolower(code) : code);
        text.start += twin ? WIDE_BYTES : 1;
    }
    return (Text){start, end};
}

static bool agree_but_for(Blur blur, Text expected, Text found) {
    const Text right = blurred(expected, blur), given = blurred(found, blur);
    const bool agree = outputs_agree(right, given);
    free_text(right);
    free_text(given);
    return agree;
}

/* The answer stands whole in the output, with other lines or a prompt around it. */
static String extra_text(Text expected, Text found) {
    const char *const start = length_of(trimmed(expected)) > 0 ? find(found, expected.start) : NULL;
    if (!start)
        return NOTHING;
    Text before = {found.start, start}, after = {start + length_of(expected), found.end};
    if (length_of(before) == 0 || start[-1] == '\n') {
        Text extra = trimmed(length_of(trimmed(before)) > 0 ? before : after);
        return SAY(EXTRA_LINE, printable(take_line(&extra), QUOTED).text);
    }
    if (strspn(before.start, STATEMENT.cells) >= length_of(before)) /* just a longer answer */
        return NOTHING;
    return SAY(PROMPT, printable(take_line(&before), QUOTED).text);
}

String wrong_form(Text expected, Text found) {
    const Difference at = first_difference(expected, found);
    const String right = printable(at.expected, QUOTED), given = printable(at.found, QUOTED);
    if (length_of(trimmed(found)) == 0)
        return NOTHING;
    if (agree_but_for(LETTER_CASE, expected, found))
        return SAY(ONLY_LETTER_CASE, given.text, right.text);
    if (agree_but_for(SPACING, expected, found))
        return SAY(ONLY_SPACING, number((int64_t)at.line).text, given.text, right.text);
    if (agree_but_for(WIDTH, expected, found))
        return SAY(ONLY_WIDTH, format("%.*s", WIDE_BYTES, at.found.start + at.column - 1).text,
                   format("%.1s", at.expected.start + at.column - 1).text);
    return extra_text(expected, found);
}

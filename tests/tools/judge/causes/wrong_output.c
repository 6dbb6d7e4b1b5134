#include "wrong_output.h"

#include <ctype.h>
#include <string.h>

#include "../compare.h"
#include "findings.h"

String describe_outcome(const Outcome *outcome) {
    const Difference at = first_difference(outcome->expected, outcome->found);
    const String line = number((int64_t)at.line);
    if (outcome->verdict >= TLE)
        return SAY(outcome->verdict == TLE ? OUT_OF_SECONDS : OUT_OF_MEGABYTES, "");
    if (outcome->verdict == RE)
        return outcome->usage.ending == EXITED
                   ? SAY(EXITS, number(outcome->usage.code).text)
                   : SAY(CRASHES, signal_name(outcome->usage.code).text);
    if (count_lines(outcome->expected) == 1 && count_lines(outcome->found) == 1)
        return SAY(ANSWER_DIFFERS, printable(at.found, QUOTED).text,
                   printable(at.expected, QUOTED).text);
    if (!STATEMENT.answer_is_grid || length_of(at.found) != length_of(at.expected))
        return SAY(LINE_DIFFERS, line.text, printable(at.found, QUOTED).text,
                   printable(at.expected, QUOTED).text);
    const char *const found = at.found.start + at.column - 1;
    return SAY(CELL_DIFFERS, line.text, number((int64_t)at.column).text,
               printable((Text){found, found + 1}, 1).text,
               format("%c", at.expected.start[at.column - 1]).text);
}

typedef enum { LETTER_CASE, WIDTH, SPACING, UNSEEN, PUNCTUATION } Blur;

static bool is_unseen(int code) { return iscntrl(code) && !isspace(code); }

/* Of an answer in words. In a grid it is a cell, and to drop it would move the others. */
static bool is_punctuation(int code) {
    return !STATEMENT.answer_is_grid && ispunct(code) && strchr(STATEMENT.answer_characters, code);
}

/* A copy of a text that has lost one kind of distinction. */
static Text blurred(Text text, Blur blur) {
    char *const start = allocate(length_of(text));
    char *end = start;
    while (length_of(text) > 0) {
        const char twin = (char)(blur == WIDTH ? ascii_twin(text) : 0);
        const int code = (unsigned char)(twin ? twin : *text.start);
        const bool is_dropped = (blur == SPACING && isspace(code)) ||
                                (blur == UNSEEN && is_unseen(code)) ||
                                (blur == PUNCTUATION && is_punctuation(code));
        if (!is_dropped)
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

/* What follows the first wrong line, if each line of the answer starts right; else nothing. */
static Text surplus(Text expected, Text found) {
    Text first = text_of("");
    while (length_of(expected) > 0) {
        const Text right = take_line(&expected), given = take_line(&found);
        if (length_of(given) < length_of(right) ||
            memcmp(given.start, right.start, length_of(right)) != 0)
            return text_of("");
        if (length_of(first) == 0 && length_of(given) > length_of(right))
            first = (Text){given.start + length_of(right), given.end};
    }
    return first;
}

static String follows(Text extra, size_t line, Sentence guess) {
    const bool is_zero = length_of(extra) == 1 && *extra.start == '\0';
    const String seen = SAY(is_zero ? ENDS_IN_ZERO : BYTES_FOLLOW, number((int64_t)line).text,
                            printable(extra, QUOTED).text);
    return length_of(extra) > 0 ? then(seen, SAY(guess, "")) : NOTHING;
}

String unterminated(const Outcome *outcome) {
    return follows(surplus(outcome->expected, outcome->found),
                   first_difference(outcome->expected, outcome->found).line, NO_TERMINATOR);
}

/* Bytes that are text in no language. */
static bool has_garbage(Text text) {
    int32_t code = 0;
    for (size_t size; length_of(text) > 0; text.start += size)
        if ((size = decode(text, &code)) == 0 || (code > 0 && code < ' '))
            return true;
    return false;
}

/* More cells, or words in place of an empty line, are just a wrong answer. */
static String stray_ending(Text expected, Text found) {
    const Text extra = surplus(expected, found);
    const Difference at = first_difference(expected, found);
    const Text next = line_number(expected, at.line + 1);
    const bool is_c = settings.kind == COMPILED, is_grid = STATEMENT.answer_is_grid;
    if (is_c && is_grid && length_of(next) > 0 && starts_with(extra, string_of(next).text))
        return follows(extra, at.line, ROWS_RUN_TOGETHER);
    if (is_c && has_garbage(extra))
        return follows(extra, at.line, NO_TERMINATOR);
    if (strspn(extra.start, STATEMENT.cells) >= length_of(extra) || length_of(at.expected) == 0)
        return NOTHING;
    return follows(extra, at.line, length_of(extra) == 1 && is_grid ? ONE_TOO_FAR : WHO_PRINTS);
}

/* The answer's lines stand in the output in their order, with others before, between or after. */
static String extra_line(Text expected, Text found) {
    Text first = text_of("");
    if (length_of(trimmed(expected)) == 0)
        return NOTHING;
    while (length_of(found) > 0) {
        const Text given = take_line(&found);
        if (length_of(expected) > 0 && same_text(given, line_number(expected, 1)))
            take_line(&expected);
        else if (length_of(first) == 0)
            first = given;
    }
    const bool has_answer = length_of(expected) == 0;
    return has_answer && length_of(first) > 0 ? SAY(EXTRA_LINE, printable(first, QUOTED).text)
                                              : NOTHING;
}

static String prompt(Text expected, Text found) {
    const char *const start = length_of(trimmed(expected)) > 0 ? find(found, expected.start) : NULL;
    if (!start || strspn(found.start, STATEMENT.cells) >= (size_t)(start - found.start))
        return NOTHING; /* or just a longer answer */
    return SAY(PROMPT, printable(line_number(trimmed((Text){found.start, start}), 1), QUOTED).text);
}

static String blurred_difference(Text expected, Text found) {
    static const struct {
        Blur blur;
        const Sentence *sentence;
    } BLURS[] = {{LETTER_CASE, &ONLY_LETTER_CASE},
                 {SPACING, &ONLY_SPACING},
                 {UNSEEN, &ONLY_UNSEEN},
                 {PUNCTUATION, &ONLY_PUNCTUATION}};
    const Difference at = first_difference(expected, found);
    for (size_t i = 0; i < sizeof BLURS / sizeof *BLURS; i++)
        if (agree_but_for(BLURS[i].blur, expected, found))
            return SAY(*BLURS[i].sentence, printable(at.found, QUOTED).text,
                       printable(at.expected, QUOTED).text, number((int64_t)at.line).text);
    if (agree_but_for(WIDTH, expected, found))
        return then(SAY(ONLY_WIDTH, format("%.*s", WIDE_BYTES, at.found.start + at.column - 1).text,
                        format("%.1s", at.expected.start + at.column - 1).text),
                    SAY(TYPED_WIDE, ""));
    return NOTHING;
}

String wrong_form(Text expected, Text found) {
    static String (*const FINDERS[])(Text, Text) = {stray_ending, blurred_difference, extra_line,
                                                    prompt};
    String form = NOTHING;
    if (length_of(trimmed(found)) == 0)
        return NOTHING;
    for (size_t i = 0; !*form.text && i < sizeof FINDERS / sizeof *FINDERS; i++)
        form = FINDERS[i](expected, found);
    return form;
}

static bool can_be_in_answer(char c) {
    return isspace((unsigned char)c) || (c && strchr(STATEMENT.answer_characters, c));
}

String foreign_text(Text found) {
    while (length_of(found) > 0 && can_be_in_answer(*found.start))
        found.start++;
    Text foreign = {found.start, found.start};
    while (foreign.end < found.end && !can_be_in_answer(*foreign.end))
        foreign.end++;
    if (length_of(foreign) == 0)
        return NOTHING;
    const bool is_wide = length_of(foreign) == WIDE_BYTES && ascii_twin(foreign);
    return then(SAY(FOREIGN, printable(foreign, QUOTED).text, SAY(STATEMENT.answer_form, "").text),
                SAY(is_wide ? TYPED_WIDE : PRINTS_OTHER, ""));
}

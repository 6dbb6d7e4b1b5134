#include "compare.h"

#include <ctype.h>
#include <string.h>

#include "sentences.h"
#include "statement.h"

enum { FULL_WIDTH_OFFSET = 0xFEE0, WIDE_SPACE = 0x3000, QUOTED = 40 };
typedef enum { LETTER_CASE, WIDTH, SPACING } Blur;

Difference first_difference(Text expected, Text found) {
    for (size_t line = 1; length_of(expected) > 0 || length_of(found) > 0; line++) {
        const Text right = take_line(&expected), given = take_line(&found);
        if (same_text(right, given))
            continue;
        size_t same = 0;
        while (same < length_of(right) && same < length_of(given) &&
               right.start[same] == given.start[same])
            same++;
        return (Difference){line, same + 1, right, given};
    }
    return (Difference){0, 0, expected, found};
}

bool outputs_agree(Text expected, Text found) {
    return first_difference(expected, found).line == 0;
}

bool has_trailing_blank(Text output) { return find(output, " \n") || find(output, "\t\n"); }

/* A copy of a text that has lost one kind of distinction. */
static Text blurred(Text text, Blur blur) {
    char *const start = allocate(length_of(text));
    char *end = start;
    while (length_of(text) > 0) {
        int32_t code = (unsigned char)*text.start;
        int32_t wide = 0;
        const size_t size = blur == WIDTH ? decode(text, &wide) : 0;
        const bool is_wide = size > 0 && (wide == WIDE_SPACE || (wide > ' ' + FULL_WIDTH_OFFSET &&
                                                                 wide <= '~' + FULL_WIDTH_OFFSET));
        if (is_wide)
            code = wide == WIDE_SPACE ? ' ' : wide - FULL_WIDTH_OFFSET;
        if (blur != SPACING || !isspace(code))
            *end++ = (char)(blur == LETTER_CASE ? tolower(code) : code);
        text.start += is_wide ? size : 1;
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

/* Whether a text has a character that is neither a cell nor part of the answer. */
static bool is_foreign(Text text, Text expected) {
    for (const char *c = text.start; c < text.end; c++)
        if (!strchr(STATEMENT.cells, *c) && !memchr(expected.start, *c, length_of(expected)))
            return true;
    return false;
}

/* If all expected lines are found in order, returns the first text that is extra: a whole line, or
 * with `prompts` the start of one. Otherwise its start is NULL. */
static Text extra_text(Text expected, Text found, bool prompts) {
    Text extra = {NULL, NULL};
    Text wanted = expected;
    while (length_of(found) > 0) {
        const Text given = take_line(&found);
        Text rest = wanted, before = given;
        const Text right = take_line(&rest);
        if (length_of(wanted) > 0 && length_of(given) >= length_of(right)) {
            const Text head = {given.start, given.end - length_of(right)};
            /* Any wrong line ends in an empty answer. */
            const bool may_be_prompt =
                prompts && (length_of(right) > 0 || (extra.start && same_text(head, extra)));
            if (same_text((Text){head.end, given.end}, right) &&
                (length_of(head) == 0 || (may_be_prompt && is_foreign(head, expected)))) {
                wanted = rest;
                before = head;
            }
        }
        if (!extra.start && length_of(before) > 0)
            extra = before;
    }
    return length_of(wanted) == 0 ? extra : (Text){NULL, NULL};
}

static String first_character(Text line, size_t column) {
    int32_t code = 0;
    line.start += column - 1;
    if (length_of(line) > 0)
        line.end = line.start + decode(line, &code);
    return printable(line, 1);
}

String wrong_form(Text expected, Text found) {
    const Difference at = first_difference(expected, found);
    const String right = printable(at.expected, QUOTED), given = printable(at.found, QUOTED);
    if (agree_but_for(LETTER_CASE, expected, found))
        return SAY(ONLY_LETTER_CASE, given.text, right.text);
    if (agree_but_for(SPACING, expected, found))
        return SAY(ONLY_SPACING, number((int64_t)at.line).text, given.text, right.text);
    if (agree_but_for(WIDTH, expected, found))
        return SAY(ONLY_WIDTH, first_character(at.found, at.column).text,
                   first_character(at.expected, at.column).text);
    const Text line = extra_text(expected, found, false);
    if (line.start)
        return SAY(EXTRA_LINE, printable(line, QUOTED).text);
    const Text prompt = extra_text(expected, found, true);
    return prompt.start ? SAY(PROMPT, printable(prompt, QUOTED).text) : NOTHING;
}

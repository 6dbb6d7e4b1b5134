#include "crash_reports.h"

#include <ctype.h>

/* The first row whose text is in a report words it, with the report's message for $1. */
static const struct {
    const char *text;
    Fault fault;
    const Sentence *sentence; /* NULL where the other sanitizer says it better */
} SIGNS[] = {{"with insufficient space", OTHER, NULL},
             {"AddressSanitizer: FPE", OTHER, NULL},
             {"division by zero", OTHER, &DIVIDES_BY_ZERO},
             {"out of bounds", BAD_INDEX, &CHECK_REPORTS},
             {"runtime error: ", OTHER, &CHECK_REPORTS},
             {"stack-overflow", RECURSION, &STACK_OVERFLOWS},
             {"SEGV", CRASH, &BAD_ADDRESS},
             {"Assertion '!", BAD_INDEX, &USES_EMPTY}, /* these three are the checked library's */
             {"Assertion '__pos <", BAD_INDEX, &PAST_STRING},
             {"Assertion '__n <", BAD_INDEX, &PAST_CONTAINER},
             {"ABRT", CRASH, &ABORTS},
             {"AddressSanitizer: ", CRASH, &CHECK_REPORTS},
             {NULL, OTHER, NULL}};

static Clue by_sign(Text title, size_t line, Text message) {
    size_t row = 0;
    while (SIGNS[row].text && !find(title, SIGNS[row].text))
        row++;
    if (!SIGNS[row].sentence)
        return (Clue){.line = 0};
    return clue_at(SIGNS[row].fault, line,
                   SAY(*SIGNS[row].sentence, printable(message, QUOTED_MESSAGE).text));
}

static Clue undefined_behaviour(Text report) {
    const size_t line = line_named(report, ":");
    const Text message = between(report, "runtime error: ", "\n");
    const Text size = between(between(message, "for type '", "\n"), "[", "]");
    if (find(message, "end of a value-returning function") && line > 0)
        return no_return(line, false);
    if (!find(message, "out of bounds") || !isdigit((unsigned char)*size.start))
        return by_sign(report, line, message);
    const String index = string_of(between(message, "index ", " "));
    return clue_at(BAD_INDEX, line, SAY(INDEX_OUTSIDE, index.text, string_of(size).text));
}

/* Names the variable only if the access starts at its very end; one further off may be anyone's. */
static String bad_access(Text report) {
    const String verb = SAY(find(report, "\nWRITE of size") ? WRITES : READS, "");
    Text name = between(report, " 0 bytes to the right of global variable '", "'");
    if (length_of(name) == 0)
        name = between(report, " 0 bytes after global variable '", "'");
    for (Text rest = report; length_of(name) == 0 && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const Text offset = between(line, "<== Memory access at offset ", " ");
        if (length_of(offset) > 0 &&
            (same_text(offset, between(line, ", ", ")")) || find(line, "partially overflows")))
            name = between(line, "'", "'");
    }
    if (length_of(name) == 0 || !isalpha((unsigned char)*name.start))
        return SAY(OUTSIDE_AN_ARRAY, verb.text);
    return SAY(PAST_THE_END, verb.text, printable(name, QUOTED).text);
}

/* `before` is what the program wrote before the report. */
static Clue address_report(Text report, Text before) {
    const Text title = between(report, "ERROR: ", " on ");
    const size_t line = line_named(between(report, "\n", "\n\n"), ":");
    const Text words = find(title, "ABRT") ? last_words(before) : between(title, ": ", "\n");
    if (find(words, "buffer-overflow") || find(words, "buffer-underflow"))
        return clue_at(BAD_INDEX, line, bad_access(report));
    const String both = format("%s %s", string_of(title).text, string_of(words).text); /* may cut */
    return by_sign(text_of(both.text), line, words);
}

Clues sanitizer_clues(Text errors) {
    Clues clues = {0};
    for (Text rest = errors; length_of(rest) > 0 && clues.count < MAX_CLUES;) {
        const Text line = take_line(&rest);
        if (find(line, ": runtime error: ")) {
            keep_clue(&clues, undefined_behaviour(line));
        } else if (find(line, "ERROR: AddressSanitizer: ")) {
            const char *const end = find(rest, "\nSUMMARY: ");
            const char *const death =
                find((Text){errors.start, line.start}, "AddressSanitizer:DEADLY");
            const Text report = {line.start, end ? end : rest.end};
            keep_clue(&clues,
                      address_report(report, (Text){errors.start, death ? death : line.start}));
        }
    }
    return clues;
}

Text last_words(Text errors) {
    if (find(errors, "Exception in thread "))
        return between(between(errors, "Exception in thread ", "\n"), "\" ", "\n");
    if (find(errors, "ERROR: AddressSanitizer: "))
        return between(errors, "ERROR: ", " on ");
    Text last = trimmed(errors);
    for (last.start = last.end; last.start > errors.start && last.start[-1] != '\n';)
        last.start--;
    const char *const assertion = find(last, "Assertion ");
    return trimmed((Text){assertion ? assertion : last.start, last.end});
}

String exception_in(Text errors) {
    size_t line = 0;
    if (settings.kind == JAVA) /* its innermost call comes first, and Python's last */
        line = line_named(between(errors, "Exception in thread ", "\n\n"), ":");
    for (Text rest = errors; settings.kind == PYTHON && length_of(rest) > 0;) {
        const size_t named = line_named(take_line(&rest), "\", line ");
        line = named > 0 ? named : line;
    }
    return line > 0 ? clue_at(CRASH, line, printable(last_words(errors), QUOTED_MESSAGE)).sentence
                    : NOTHING;
}

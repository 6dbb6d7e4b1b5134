#include "crash_reports.h"

#include <ctype.h>

#include "../compare.h"

/* The first row whose text is in a report words it, with the report's message for $1. */
static const struct {
    const char *text;
    Fault fault;
    const Sentence *sentence; /* NULL where the other sanitizer says it better */
} SIGNS[] = {
    {"Assertion '!empty()", BAD_INDEX, &USES_EMPTY}, /* these four are the checked library's */
    {"Assertion '!this->empty()", BAD_INDEX, &USES_EMPTY},
    {"Assertion '__pos <", BAD_INDEX, &OUTSIDE_STRING},
    {"Assertion '__n <", BAD_INDEX, &PAST_CONTAINER},
    {"ABRT: 0x", CRASH, &ABORTS},     /* no message, but the end of an earlier report */
    {"ABRT: ", CRASH, &ABORTS_AFTER}, /* before any sign that its message may hold */
    {"ABRT", CRASH, &ABORTS},
    {"with insufficient space", OTHER, NULL},
    {"AddressSanitizer: FPE", OTHER, NULL},
    {"division by zero", OTHER, &DIVIDES_BY_ZERO},
    {"out of bounds", BAD_INDEX, &CHECK_REPORTS},
    {"null pointer", BAD_INDEX, &CHECK_REPORTS}, /* as into an empty vector */
    {"runtime error: ", OTHER, &CHECK_REPORTS},
    {"stack-overflow", RECURSION, &STACK_OVERFLOWS},
    {"SEGV", CRASH, &BAD_ADDRESS},
    {"AddressSanitizer: ", CRASH, &CHECK_REPORTS},
    {NULL, OTHER, NULL}};

/* By a report's title, or the library function in which it was made. */
static const Hint REPORT_HINTS[] = {{"stack-overflow", &TOO_DEEP}, {"", NULL}};
static const Hint WRITE_HINTS[] = {
    {"scanf", &NO_ROOM}, {"gets", &NO_ROOM}, {"strcpy", &NO_ROOM}, {"", NULL}};
static const Hint READ_HINTS[] = {{"printf", &NO_TERMINATOR},
                                  {"puts", &NO_TERMINATOR},
                                  {"strlen", &NO_TERMINATOR},
                                  {"strcmp", &NO_TERMINATOR},
                                  {"", NULL}};

static const Hint EXCEPTION_HINTS[] = {
    {"'str' object cannot be interpreted as an integer", &TEXT_AS_NUMBER},
    {"by non-int of type 'str'", &TEXT_AS_NUMBER},
    {"'str' and 'int'", &TEXT_AS_NUMBER},
    {"'int' and 'str'", &TEXT_AS_NUMBER},
    {"concatenate str (not \"int\")", &TEXT_AS_NUMBER},
    {"'str' object does not support item assignment", &FIXED_TEXT},
    {"invalid literal for int", &NOT_A_NUMBER},
    {"NumberFormatException", &NOT_A_NUMBER},
    {"InputMismatchException", &NOT_A_NUMBER},
    {"values to unpack", &BAD_COUNT_OF_VALUES},
    {"index out of range", &BAD_PLACE},
    {"IndexOutOfBoundsException", &BAD_PLACE},
    {"EOFError", &NO_MORE_INPUT},
    {"NoSuchElementException", &NO_MORE_INPUT},
    {"NullPointerException", &NO_OBJECT},
    {"name 'raw_input'", &PYTHON_2},
    {"name 'xrange'", &PYTHON_2},
    {"module named 'Queue'", &PYTHON_2},
    {"ModuleNotFoundError", &NO_MODULE},
    {"cannot import name", &NOT_IN_MODULE},
    {"NameError", &UNDECLARED},
    {"RecursionError", &RECURSES_TOO_DEEP},
    {"StackOverflowError", &RECURSES_TOO_DEEP},
    {"MemoryError", &NO_MORE_MEMORY},
    {"", &WHAT_VALUES}};

static Text last_line(Text text) {
    Text last = trimmed(text);
    for (last.start = last.end; last.start > text.start && last.start[-1] != '\n';)
        last.start--;
    return last;
}

static Text last_message(Text text) {
    const Text last = last_line(text);
    const char *const assertion = find(last, "Assertion ");
    return trimmed((Text){assertion ? assertion : last.start, last.end});
}

static Clue by_sign(Text title, size_t line, Text message) {
    size_t row = 0;
    while (SIGNS[row].text && !find(title, SIGNS[row].text))
        row++;
    if (!SIGNS[row].sentence)
        return (Clue){.line = 0};
    Clue clue = clue_at(SIGNS[row].fault, line,
                        SAY(*SIGNS[row].sentence, quote_message(message, QUOTED_MESSAGE).text));
    clue.sentence = with_hint(clue.sentence, title, REPORT_HINTS);
    return clue;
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

static Text global_before(Text report) {
    const Text global = between(report, " 0 bytes to the right of global variable ", "\n");
    return length_of(global) > 0 ? global
                                 : between(report, " 0 bytes after global variable ", "\n");
}

/* Clang 20 calls a static `row` `main.row` or `main.row.2` in C, and `f(int)::row` or
 * `main::row[abi:cxx11]` in C++. A name of the compiler's own, as `*.LC0`, `.str`, `__func__.main`
 * or `__const.main.word`, stays. */
static Text as_in_source(Text name) {
    while (find(name, "::"))
        name = between(name, "::", "\n");
    const bool is_made_up = *name.start == '*' || *name.start == '.' || starts_with(name, "__");
    return find(name, ".") && !is_made_up ? between(name, ".", ".") : between(name, "", "[");
}

/* The variable at whose very end the access starts; one further off may be anyone's. */
static Text variable_before(Text report) {
    Text name = as_in_source(between(global_before(report), "'", "'"));
    for (Text rest = report; length_of(name) == 0 && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const Text offset = between(line, "<== Memory access at offset ", " ");
        if (length_of(offset) > 0 &&
            (same_text(offset, between(line, ", ", ")")) || find(line, "partially overflows")))
            name = between(line, "'", "'");
    }
    return name;
}

/* A negative index into the next variable can land there too, so a line that makes the access
 * itself must have the name. */
static String bad_access(size_t line, Text report, Text calls) {
    const String verb = SAY(find(report, "\nWRITE of size") ? WRITES : READS, "");
    const Text name = variable_before(report);
    if (length_of(name) == 0 || !isalpha((unsigned char)*name.start) ||
        !(find(calls, "#0 ") || line_has_name(line, string_of(name).text)))
        return SAY(OUTSIDE_AN_ARRAY, verb.text);
    return SAY(PAST_THE_END, verb.text, printable(name, QUOTED).text);
}

/* The calls of a report that lie inside the one that the solution made. */
static Text library_calls(Text stack) {
    const char *end = stack.start;
    for (Text rest = stack; length_of(rest) > 0 && line_named(take_line(&rest), ":") == 0;)
        end = rest.start;
    return (Text){stack.start, end};
}

/* A string on the line ends in `s`, as "%s" does. */
static bool has_string_format(size_t line) {
    const Text text = source_line(line);
    const char *const in_code = code_line(line).start;
    for (size_t i = 1; i < length_of(text); i++)
        if (text.start[i - 1] == 's' && in_code[i] == '"')
            return true;
    return false;
}

static Clue overflow_at(size_t line, Text report, Text stack) {
    const Text calls = library_calls(stack);
    const bool reads_no_string = find(calls, "scanf") && !has_string_format(line);
    Clue clue = clue_at(BAD_INDEX, line, bad_access(line, report, calls));
    if (!reads_no_string)
        clue.sentence =
            with_hint(clue.sentence, calls, find(calls, "WRITE of") ? WRITE_HINTS : READ_HINTS);
    return clue;
}

/* A report on scanf that checked.c has marked. With a size that a number may have, it is of a
 * string only if the line shows the width. No gap precedes the first global variable, so the '\0'
 * of the mark may lie before it. */
static bool is_width_alone(size_t line, Text report, Text stack, Text before) {
    const size_t size = number_after(stack, "WRITE of size ");
    const size_t from_end = number_after(last_line(before), "A string may end at -");
    const size_t room = number_after(global_before(report), ") of size ");
    const bool is_string =
        size > sizeof(int64_t) || find(source_line(line), format("%%%zus", size - 1).text);
    return find(library_calls(stack), "scanf") && is_string && from_end > 0 &&
           (room == 0 || from_end < room);
}

static Clue width_at(size_t line) {
    Clue clue = clue_at(WIDTH, line, SAY(WIDTH_TOO_LARGE, ""));
    clue.sentence = SAY(THEN_A_NEW_ONE, clue.sentence.text, SAY(ROOM_BEFORE_WIDTH, "").text);
    return clue;
}

/* The C++ library of GCC 11 prints a failed assertion to standard output. */
static Text words_before_abort(Text errors, Text output) {
    const char *const assertion = find(output, "Assertion '");
    return last_message(assertion ? (Text){assertion, output.end} : errors);
}

/* `before` is what the program wrote before the report. */
static Clue address_report(Text report, Text before, Text output) {
    const Text title = between(report, "ERROR: ", " on "), stack = between(report, "\n", "\n\n");
    const size_t line = line_named(stack, ":");
    if (is_width_alone(line, report, stack, before))
        return width_at(line);
    if (find(title, "buffer-overflow") || find(title, "buffer-underflow"))
        return overflow_at(line, report, stack);
    if (!find(title, "ABRT"))
        return by_sign(title, line, between(title, ": ", "\n"));
    const Text words = words_before_abort(before, output);
    const String sign = format("ABRT%s%s", length_of(words) > 0 ? ": " : "", string_of(words).text);
    return by_sign(text_of(sign.text), line, words);
}

bool has_address_report(Text errors) { return find(errors, "ERROR: AddressSanitizer: "); }

Clues sanitizer_clues(Text errors, Text output) {
    Clues clues = {0};
    for (Text rest = errors; length_of(rest) > 0 && clues.count < MAX_CLUES;) {
        const Text line = take_line(&rest);
        if (find(line, ": runtime error: ")) {
            keep_clue(&clues, undefined_behaviour(line));
        } else if (has_address_report(line)) {
            const char *const end = find(rest, "\nSUMMARY: ");
            const char *const death =
                find((Text){errors.start, line.start}, "AddressSanitizer:DEADLY");
            const Text report = {line.start, end ? end : rest.end};
            keep_clue(
                &clues,
                address_report(report, (Text){errors.start, death ? death : line.start}, output));
        }
    }
    return clues;
}

/* The first line after the last traceback, whose own lines are indented; or an empty one. */
static Text python_error(Text errors, size_t *line) {
    Text message = text_of("");
    bool in_traceback = false;
    while (length_of(errors) > 0) {
        const Text text = take_line(&errors);
        if (line_named(text, "\", line ") > 0)
            *line = line_named(text, "\", line ");
        if (in_traceback && *text.start != ' ')
            message = text;
        in_traceback = *text.start == ' ' && (in_traceback || find(text, "  File \""));
    }
    return message;
}

/* From its message on. One that the program caught and printed has no heading. */
static Text java_trace(Text errors) {
    const Text uncaught = between(errors, "Exception in thread \"", "\n\n");
    const char *const calls = find(errors, "\n\tat ");
    if (length_of(uncaught) > 0 || !calls)
        return between(uncaught, "\" ", "\n\n");
    return (Text){last_line((Text){errors.start, calls}).start, errors.end};
}

/* The innermost call comes first, and the innermost exception last. */
static Text java_error(Text errors, size_t *line) {
    const Text trace = java_trace(errors);
    *line = line_named(trace, ":");
    Text message = line_number(trace, 1);
    for (Text rest = trace; length_of(rest = between(rest, "\nCaused by: ", "\n\n")) > 0;) {
        message = line_number(rest, 1);
        *line = line_named(rest, ":") > 0 ? line_named(rest, ":") : *line;
    }
    return message;
}

/* Also finds its line of the solution, if it has one. */
static Text exception_message(Text errors, size_t *line) {
    return settings.kind == PYTHON ? python_error(errors, line) : java_error(errors, line);
}

Text last_words(Text errors) {
    size_t line = 0;
    const Text exception = exception_message(errors, &line);
    if (length_of(exception) > 0)
        return exception;
    if (has_address_report(errors))
        return between(errors, "ERROR: ", " on ");
    return last_message(errors);
}

size_t line_of_exception(Text errors) {
    size_t line = 0;
    exception_message(errors, &line);
    return line;
}

String exception_in(const Outcome *outcome) {
    const Text errors = outcome->errors, message = last_words(errors);
    const size_t line = line_of_exception(errors);
    const bool was_caught = ended_normally(outcome);
    if (line == 0 || (was_caught && !is_cut_short(outcome->expected, outcome->found)) ||
        outcome->verdict == TLE)
        return NOTHING;
    return clue_at(CRASH, line, quote_message(message, QUOTED_MESSAGE)).sentence;
}

String ask_about_exception(const Outcome *outcome) {
    const String told = exception_in(outcome);
    return *told.text ? with_hint(told, last_words(outcome->errors), EXCEPTION_HINTS) : NOTHING;
}

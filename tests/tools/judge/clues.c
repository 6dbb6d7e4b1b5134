#include "clues.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "attempt.h"
#include "sentences.h"

enum { QUOTED_SOURCE = 90, QUOTED_MESSAGE = 140, QUOTED_NAME = 40 };

/* ---- The source ------------------------------------------------------------------------------ */

static Text source(void) {
    static Text text;
    if (!text.start)
        text = read_text(work_file(solution.file).text);
    return text;
}

/* The number that first follows the file's name and a separator in a text, or 0. */
static size_t line_named(Text text, const char *separator) {
    const String opening = format("%s%s", solution.file, separator);
    for (const char *at; (at = find(text, opening.text)); text.start = at + 1)
        if (at == text.start || !isalnum((unsigned char)at[-1]))
            return strtoul(at + strlen(opening.text), NULL, 10);
    return 0;
}

static String place(size_t line) { return format("%s:%zu", name_without_folder(), line); }

/* A sentence about a line, between its place and its text. */
static String about(size_t line, String sentence) {
    String code = string_of(trimmed(line_number(source(), line)));
    for (char *tab; (tab = strchr(code.text, '\t'));)
        *tab = ' ';
    return SAY(AT_LINE, place(line).text, sentence.text,
               printable(text_of(code.text), QUOTED_SOURCE).text);
}

/* From a bracket to its partner, forward or backward; NULL if it has none. */
static const char *partner(const char *at, char other, ptrdiff_t step) {
    const char own = *at;
    for (int32_t depth = 0;; at += step) {
        depth += (*at == own) - (*at == other);
        if (depth == 0)
            return at;
        if (at == (step < 0 ? source().start : source().end))
            return NULL;
    }
}

static size_t line_of(const char *at) { return count_lines((Text){source().start, at + 1}); }

/* The name before the parameters of the function whose body opens here; empty if it is unclear. */
static Text function_name(const char *brace) {
    const Text head = trimmed((Text){source().start, brace});
    const char *const opening =
        length_of(head) > 0 && head.end[-1] == ')' ? partner(head.end - 1, '(', -1) : NULL;
    Text name = trimmed((Text){source().start, opening ? opening : source().start});
    name.start = name.end;
    while (name.start > source().start &&
           (isalnum((unsigned char)name.start[-1]) || name.start[-1] == '_'))
        name.start--;
    return name;
}

/* A compiler names the last line of such a function, and a sanitizer the first. */
static Clue no_return(size_t line, bool is_last_line) {
    const Text text = line_number(source(), line);
    const char *opening = is_last_line ? NULL : find((Text){text.start, source().end}, "{");
    const char *closing = opening ? partner(opening, '}', 1) : NULL;
    for (const char *c = text.start; is_last_line && c < text.end; c++)
        closing = *c == '}' ? c : closing;
    opening = closing ? partner(closing, '{', -1) : NULL;
    const Text name = opening ? function_name(opening) : text_of("");
    if (length_of(name) == 0 ||
        find(text_of(" if for while switch "), format(" %s ", string_of(name).text).text))
        return (Clue){NO_RETURN, line, about(line, SAY(SOME_FUNCTION_LACKS_RETURN, ""))};
    const size_t first = line_of(name.start);
    return (Clue){NO_RETURN, first,
                  SAY(LACKS_RETURN, place(first).text, printable(name, QUOTED_NAME).text,
                      number((int64_t)first).text, number((int64_t)line_of(closing)).text)};
}

bool has_clue(const Clues *clues, const Clue *clue) {
    for (size_t i = 0; i < clues->count; i++)
        if (clues->items[i].line == clue->line && clues->items[i].fault == clue->fault)
            return true;
    return false;
}

bool has_line(const Clues *clues, size_t line) {
    for (size_t i = 0; i < clues->count; i++)
        if (clues->items[i].line == line)
            return true;
    return false;
}

static void keep(Clues *clues, Clue clue) {
    if (clue.line > 0 && clues->count < MAX_CLUES && !has_clue(clues, &clue))
        clues->items[clues->count++] = clue;
}

static void add(Clues *clues, Fault fault, size_t line, String sentence) {
    keep(clues, (Clue){fault, line, about(line, sentence)});
}

/* ---- Compilers ------------------------------------------------------------------------------- */

/* scanf("%s", &row) and printf("%d", size()) draw a warning, and work. */
static bool is_harmless_format(Text message) {
    return find(message, "char (*)[") || find(message, "size_t") || find(message, "extra-args") ||
           find(message, "-Wformat-");
}

static void add_warning(Clues *clues, size_t line, Text warning) {
    const String message = printable(between(warning, "warning: ", " [-W"), QUOTED_MESSAGE);
    const String name = printable(between(warning, "'", "'"), QUOTED_NAME);
    if (find(warning, "control reaches end") || find(warning, "no return statement") ||
        find(warning, "does not return a value"))
        keep(clues, no_return(line, true));
    else if (find(warning, "uninitialized]"))
        add(clues, find(warning, "[-Wuninitialized]") ? NO_VALUE : MAYBE_NO_VALUE, line,
            SAY(MAY_HAVE_NO_VALUE, name.text));
    else if (find(warning, "[-Warray-bounds") || find(warning, "[-Waggressive-loop") ||
             find(warning, "[-Wstringop-overflow"))
        add(clues, BAD_INDEX, line, SAY(COMPILER_WARNS, message.text));
    else if (find(warning, "[-Wformat") && !is_harmless_format(warning))
        add(clues, BAD_FORMAT, line, SAY(COMPILER_WARNS, message.text));
}

Clues compiler_clues(void) {
    Clues clues = {0};
    const Text log = read_text(work_file("compiler").text);
    for (Text rest = log; solution.kind == COMPILED && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const char *const warning = find(line, ": warning: ");
        const size_t at = warning ? line_named((Text){line.start, warning}, ":") : 0;
        if (at > 0)
            add_warning(&clues, at, line);
    }
    free_text(log);
    return clues;
}

static String compiler_error(Text log) {
    for (Text rest = log; length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const char *const label = find(line, "error: ");
        const char *const start =
            label ? label + strlen("error: ") : find(line, "undefined reference");
        if (!start)
            continue;
        const size_t at = line_named(line, ":");
        const String error = printable((Text){start, line.end}, QUOTED_MESSAGE);
        return at > 0 ? format("%s: %s", place(at).text, error.text) : error;
    }
    return NOTHING;
}

String first_error(const char *log_name) {
    const Text log = read_text(work_file(log_name).text);
    String error = solution.kind == PYTHON ? exception_in(log) : compiler_error(log);
    if (!*error.text)
        error = printable(last_words(log), QUOTED_MESSAGE);
    free_text(log);
    return error;
}

String place_of_habit(const char *habit) {
    const Text habits = read_text(work_file("habits").text);
    const size_t line = strtoul(between(habits, habit, "\n").start, NULL, 10);
    free_text(habits);
    return line > 0 ? place(line) : NOTHING;
}

/* ---- Sanitizers ------------------------------------------------------------------------------ */

static void add_undefined_behaviour(Clues *clues, Text report) {
    const size_t line = line_named(report, ":");
    const Text message = between(report, "runtime error: ", "\n");
    const Text size = between(between(message, "for type '", "\n"), "[", "]");
    if (find(message, "end of a value-returning function") && line > 0)
        keep(clues, no_return(line, false));
    else if (find(message, "out of bounds") && isdigit((unsigned char)*size.start))
        add(clues, BAD_INDEX, line,
            SAY(INDEX_OUTSIDE, string_of(between(message, "index ", " ")).text,
                string_of(size).text));
    else if (find(message, "out of bounds"))
        add(clues, BAD_INDEX, line,
            SAY(INDEX_OUT_OF_RANGE, string_of(between(message, "index ", " ")).text));
    else if (find(message, "division by zero"))
        add(clues, UNDEFINED, line, SAY(DIVIDES_BY_ZERO, ""));
    else if (!find(message, "with insufficient space")) /* AddressSanitizer says it better */
        add(clues, UNDEFINED, line, SAY(CHECK_REPORTS, printable(message, QUOTED_MESSAGE).text));
}

/* Names the variable only if the access starts at its very end; one further off may be anyone's. */
static String bad_access(Text report) {
    const bool writes = find(report, "\nWRITE of size");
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
        return SAY(writes ? WRITES_OUTSIDE : READS_OUTSIDE, "");
    return SAY(writes ? WRITES_PAST : READS_PAST, printable(name, QUOTED_NAME).text);
}

/* `before` is what the program wrote before the report. */
static void add_address_report(Clues *clues, Text report, Text before) {
    const Text title = between(report, "AddressSanitizer: ", "\n");
    const size_t line = line_named(between(report, "\n", "\n\n"), ":");
    if (find(title, "stack-overflow"))
        add(clues, RECURSION, line, SAY(STACK_OVERFLOWS, ""));
    else if (find(title, "buffer-overflow") || find(title, "buffer-underflow"))
        add(clues, BAD_ACCESS, line, bad_access(report));
    else if (find(title, "SEGV"))
        add(clues, CRASH, line, SAY(BAD_ADDRESS, ""));
    else if (find(title, "ABRT"))
        add(clues, CRASH, line, SAY(ABORTS, printable(last_words(before), QUOTED_MESSAGE).text));
    else if (find(title, "out of memory") || find(title, "allocation size"))
        add(clues, CRASH, line, SAY(ASKS_TOO_MUCH, ""));
    else if (!find(title, "FPE")) /* UBSan has named the division */
        add(clues, CRASH, line,
            SAY(CHECK_REPORTS,
                printable(between(report, "AddressSanitizer: ", " on "), QUOTED_NAME).text));
}

Clues sanitizer_clues(Text errors) {
    Clues clues = {0};
    for (Text rest = errors; length_of(rest) > 0 && clues.count < MAX_CLUES;) {
        const Text line = take_line(&rest);
        if (find(line, ": runtime error: ")) {
            add_undefined_behaviour(&clues, line);
        } else if (find(line, "ERROR: AddressSanitizer: ")) {
            const char *const end = find(rest, "\nSUMMARY: ");
            const char *const death =
                find((Text){errors.start, line.start}, "AddressSanitizer:DEADLY");
            add_address_report(&clues, (Text){line.start, end ? end : rest.end},
                               (Text){errors.start, death ? death : line.start});
        }
    }
    return clues;
}

/* ---- Interpreters ---------------------------------------------------------------------------- */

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
    if (solution.kind == JAVA) /* its innermost call comes first, and Python's last */
        line = line_named(between(errors, "Exception in thread ", "\n\n"), ":");
    for (Text rest = errors; solution.kind == PYTHON && length_of(rest) > 0;) {
        const size_t named = line_named(take_line(&rest), "\", line ");
        line = named > 0 ? named : line;
    }
    return line > 0 ? about(line, printable(last_words(errors), QUOTED_MESSAGE)) : NOTHING;
}

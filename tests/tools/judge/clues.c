#include "clues.h"

#include <ctype.h>
#include <string.h>

#include "sentences.h"
#include "settings.h"
#include "source.h"

enum { QUOTED_MESSAGE = 140, QUOTED_NAME = 40 };

bool has_fault(const Clues *clues, Fault fault) {
    for (size_t i = 0; i < clues->count; i++)
        if (clues->items[i].fault == fault)
            return true;
    return false;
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

void keep_clue(Clues *clues, Clue clue) {
    if (clue.line > 0 && clues->count < MAX_CLUES && !has_clue(clues, &clue))
        clues->items[clues->count++] = clue;
}

static void add(Clues *clues, Fault fault, size_t line, String sentence) {
    keep_clue(clues, (Clue){fault, line, about(line, sentence)});
}

/* A compiler names the last line of such a function, and a sanitizer the first. */
static void add_no_return(Clues *clues, size_t line, bool is_last_line) {
    const Function function = function_at(line, is_last_line);
    const String name = printable(function.name, QUOTED_NAME);
    const String first = number((int64_t)function.first), last = number((int64_t)function.last);
    if (*name.text)
        keep_clue(clues, (Clue){NO_RETURN, function.first,
                                SAY(LACKS_RETURN, place(function.first).text, name.text, first.text,
                                    last.text)});
    else
        add(clues, NO_RETURN, line, SAY(SOME_FUNCTION_LACKS_RETURN, ""));
}

/* ---- Compilers ------------------------------------------------------------------------------- */

/* scanf("%s", &row) and printf("%d", size()) draw a warning, and work. */
static bool is_harmless_format(Text message) {
    return find(message, "char (*)[") || find(message, "size_t") || find(message, "extra-args") ||
           find(message, "-Wformat-");
}

/* What only draws a warning in C before GCC 14. `notes` is the rest of the log. */
static String refused_by_new_gcc(Text message, Text notes) {
    static const char *const SIGNS[] = {"implicit-int]", "int-conversion]",
                                        "incompatible-pointer-types]", "'return' with ",
                                        "parameter names (without types)"};
    const String name = printable(between(message, "'", "'"), QUOTED_NAME);
    for (Text note; find(message, "implicit-function-declaration]") && length_of(notes) > 0;)
        if (find(note = take_line(&notes), format("'%s'", name.text).text) &&
            find(note, "note: include"))
            return SAY(NEEDS_HEADER, name.text,
                       printable(between(note, "<", ">"), QUOTED_NAME).text);
    if (find(message, "implicit-function-declaration]")) /* Luogu's C99 still has gets */
        return strcmp(name.text, "gets") == 0 ? NOTHING : SAY(UNDECLARED, name.text);
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (find(message, SIGNS[i]))
            return SAY(NEW_GCC_REFUSES,
                       printable(between(message, ": ", " [-W"), QUOTED_MESSAGE).text);
    return NOTHING;
}

static void add_warning(Clues *clues, size_t line, Text warning) {
    const String message = printable(between(warning, "warning: ", " [-W"), QUOTED_MESSAGE);
    const String name = printable(between(warning, "'", "'"), QUOTED_NAME);
    if (find(warning, "control reaches end") || find(warning, "no return statement") ||
        find(warning, "does not return a value"))
        add_no_return(clues, line, true);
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
    for (Text rest = log; settings.kind == COMPILED && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const char *const warning = find(line, ": warning: "), *const error =
                                                                   find(line, ": error: ");
        const char *const label = warning ? warning : error;
        const size_t at = label ? line_named((Text){line.start, label}, ":") : 0;
        const String refusal = at > 0 && strcmp(settings.file, "Main.c") == 0
                                   ? refused_by_new_gcc((Text){label + 1, line.end}, rest)
                                   : NOTHING;
        if (*refusal.text)
            add(&clues, REFUSED, at, refusal);
        else if (at > 0 && warning)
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
    String error = settings.kind == PYTHON ? exception_in(log) : compiler_error(log);
    if (!*error.text)
        error = printable(last_words(log), QUOTED_MESSAGE);
    free_text(log);
    return error;
}

/* ---- Sanitizers ------------------------------------------------------------------------------ */

static void add_undefined_behaviour(Clues *clues, Text report) {
    const size_t line = line_named(report, ":");
    const Text message = between(report, "runtime error: ", "\n");
    const Text size = between(between(message, "for type '", "\n"), "[", "]");
    if (find(message, "end of a value-returning function") && line > 0)
        add_no_return(clues, line, false);
    else if (find(message, "out of bounds") && isdigit((unsigned char)*size.start))
        add(clues, BAD_INDEX, line,
            SAY(INDEX_OUTSIDE, string_of(between(message, "index ", " ")).text,
                string_of(size).text));
    else if (find(message, "out of bounds"))
        add(clues, BAD_INDEX, line, SAY(CHECK_REPORTS, printable(message, QUOTED_MESSAGE).text));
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
        add(clues, BAD_INDEX, line, bad_access(report));
    else if (find(title, "SEGV"))
        add(clues, CRASH, line, SAY(BAD_ADDRESS, ""));
    else if (find(title, "ABRT") && find(before, "Assertion '")) /* the checked library's own */
        add(clues, BAD_INDEX, line,
            SAY(find(before, "empty()")          ? USES_EMPTY
                : find(before, "basic_string.h") ? PAST_STRING
                                                 : PAST_CONTAINER,
                ""));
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
    if (settings.kind == JAVA) /* its innermost call comes first, and Python's last */
        line = line_named(between(errors, "Exception in thread ", "\n\n"), ":");
    for (Text rest = errors; settings.kind == PYTHON && length_of(rest) > 0;) {
        const size_t named = line_named(take_line(&rest), "\", line ");
        line = named > 0 ? named : line;
    }
    return line > 0 ? about(line, printable(last_words(errors), QUOTED_MESSAGE)) : NOTHING;
}

#include "compiler_log.h"

#include <string.h>

#include "crash_reports.h"

/* These only draw a warning in C before GCC 14. */
static const char *const NOW_ERRORS[] = {"implicit-function",
                                         "implicit-int]",
                                         "int-conversion]",
                                         "pointer-types]",
                                         "'return' with ",
                                         "without types",
                                         NULL};
static const char *const NO_RETURNS[] = {"control reaches end", "no return statement",
                                         "does not return a value", NULL};
static const char *const NO_MAINS[] = {"reference to `main'", "\"_main\", referenced", NULL};
static const char *const TOO_LARGE[] = {"relocation truncated to fit", "failed to convert GOTPCREL",
                                        "exceeds maximum object size", "array is too large", NULL};
static const char *const MISSING[] = {"No such file", "not found",       "undefined ref",
                                      "not declared", "undeclared",      "implicit decl",
                                      "unknown type", "not name a type", NULL};
static const char WINDOWS_NAMES[] =
    " conio.h windows.h Windows.h stdafx.h io.h scanf_s printf_s gets_s "
    "strcpy_s fopen_s freopen_s getch _getch Sleep __int64 ";

static bool has_any(Text text, const char *const *signs) {
    return *signs && (find(text, *signs) || has_any(text, signs + 1));
}

/* `rest` is the log after that line, where a note may name the header. */
static Clue clue_in(Text line, Text rest) {
    const size_t at = line_named(line, ":");
    const Text message =
        between(line, find(line, ": warning: ") ? ": warning: " : ": error: ", "\n");
    const String name = printable(between(message, "'", "'"), QUOTED);
    if (at > 0 && has_any(message, NO_RETURNS))
        return no_return(at, true);
    if (find(message, "uninitialized]"))
        return clue_at(NO_VALUE, at, SAY(MAY_HAVE_NO_VALUE, name.text));
    if (strcmp(settings.file, "Main.c") != 0 || !has_any(message, NOW_ERRORS) ||
        strcmp(name.text, "gets") == 0) /* which Luogu's C99 still declares */
        return (Clue){.line = 0};
    while (length_of(rest) > 0 && find(message, NOW_ERRORS[0])) {
        const Text note = take_line(&rest);
        const Text header = between(between(note, "note: include", "\n"), "<", ">");
        if (length_of(header) > 0 && find(note, format("'%s'", name.text).text))
            return clue_at(REFUSED, at, SAY(NEEDS_HEADER, name.text, string_of(header).text));
    }
    const String words = printable(between(message, "", " [-W"), QUOTED_MESSAGE);
    return clue_at(REFUSED, at, SAY(NEW_GCC_REFUSES, words.text));
}

Clues compiler_clues(void) {
    Clues clues = {0};
    const Text log = read_text(work_file("compiler").text);
    for (Text rest = log; settings.kind == COMPILED && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        keep_clue(&clues, clue_in(line, rest));
    }
    free_text(log);
    return clues;
}

String first_error(const char *log_name) {
    const Text log = read_text(work_file(log_name).text);
    String error = settings.kind == PYTHON ? exception_in(log) : NOTHING;
    for (Text rest = log; !*error.text && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const char *const link = find(line, "undefined reference");
        error = printable(link ? (Text){link, line.end} : between(line, "error: ", "\n"),
                          QUOTED_MESSAGE);
        if (*error.text && line_named(line, ":") > 0)
            error = format("%s: %s", place(line_named(line, ":")).text, error.text);
    }
    error = *error.text ? error : printable(last_words(log), QUOTED_MESSAGE);
    free_text(log);
    return error;
}

/* Chinese punctuation on a line, outside its strings and comments. */
static String wide_in_code(size_t line) {
    const char *const comment = settings.kind == PYTHON ? "#" : "//";
    const char *closing = NULL;
    for (Text rest = source_line(line); line > 0 && rest.start < rest.end; rest.start++) {
        const char *const c = rest.start;
        if (closing) {
            closing = strncmp(c, closing, strlen(closing)) == 0 ? NULL : closing;
            rest.start += *c == '\\';
        } else if (strncmp(c, comment, strlen(comment)) == 0) {
            break;
        } else if (ascii_twin(rest)) {
            const String wide = format("%.*s", WIDE_BYTES, c),
                         twin = format("%c", ascii_twin(rest));
            return clue_at(REFUSED, line, SAY(WIDE_IN_CODE, wide.text, twin.text)).sentence;
        } else {
            closing = *c == '"' ? "\"" : *c == '\'' ? "'" : *c == '/' && c[1] == '*' ? "*/" : NULL;
        }
    }
    return NOTHING;
}

static String cause_in(Text line, Text rest) {
    if (settings.kind == PYTHON)
        return wide_in_code(line_named(line, "\", line "));
    if (has_any(line, NO_MAINS) || has_any(line, TOO_LARGE))
        return SAY(has_any(line, NO_MAINS) ? NO_MAIN : TOO_LARGE_TO_LINK, "");
    if (!find(line, "error: ") && !find(line, "undefined reference"))
        return NOTHING;
    /* The first name in a message is the one that is missing; a later one is a suggestion. */
    const String missing = string_of(find(line, ": No such file")
                                         ? between(line, "error: ", ":")
                                         : between(line, find(line, "`") ? "to `" : "'", "'"));
    if (strstr(WINDOWS_NAMES, format(" %s ", missing.text).text) && has_any(line, MISSING))
        return SAY(WINDOWS_ONLY, missing.text);
    const Clue clue = clue_in(line, rest);
    return clue.fault == REFUSED ? clue.sentence : wide_in_code(line_named(line, ":"));
}

String why_refused(void) {
    const Text log = read_text(work_file("compiler").text);
    String cause = NOTHING;
    for (Text rest = log; !*cause.text && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        cause = cause_in(line, rest);
    }
    free_text(log);
    return !*cause.text && file_size(work_file("as_cpp").text) > 0 ? SAY(IS_CPP, "") : cause;
}

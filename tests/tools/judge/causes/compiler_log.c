#include "compiler_log.h"

#include <string.h>

#include "crash_reports.h"

/* These only draw a warning in C before GCC 14. */
static const char *const NOW_ERRORS[] = {"implicit-function",
                                         "implicit-int]",
                                         "int-conversion]",
                                         "incompatible-pointer-types]",
                                         "incompatible-function-pointer-types]",
                                         "'return' with ",
                                         "without types",
                                         NULL};
static const char *const NO_RETURNS[] = {"control reaches end", "no return statement",
                                         "does not return a value", NULL};
static const char *const NO_MAINS[] = {"reference to `main'", "\"_main\", referenced", NULL};
static const char *const TOO_LARGE[] = {"relocation truncated to fit", "failed to convert GOTPCREL",
                                        "exceeds maximum object size", "array is too large", NULL};
static const char *const MISSING[] = {"No such file",
                                      "not found",
                                      "undefined ref",
                                      "not declared",
                                      "undeclared",
                                      "implicit decl",
                                      "unknown type",
                                      "not name a type",
                                      "not been declared",
                                      "no template named",
                                      NULL};
static const char WINDOWS_NAMES[] =
    " conio.h windows.h Windows.h stdafx.h io.h direct.h process.h tchar.h "
    "scanf_s sscanf_s printf_s sprintf_s gets_s strcpy_s strcat_s memcpy_s fopen_s freopen_s "
    "strrev _strrev strlwr _strlwr strupr _strupr stricmp _stricmp strcmpi itoa _itoa ltoa "
    "getch _getch getche _getche kbhit _kbhit Sleep __int64 ";
static const char MATHS_NAMES[] = " y0 y1 yn j0 j1 jn ";

/* What GCC, Clang, javac and Python print. */
static const Hint ERROR_HINTS[] = {{"expected ';'", &NO_SEMICOLON},
                                   {"or ';' before", &NO_SEMICOLON},
                                   {"expected '=', ',', ';'", &NO_SEMICOLON},
                                   {"expected initializer before", &NO_SEMICOLON},
                                   {"';' expected", &NO_SEMICOLON},
                                   {"expected '}'", &NO_BRACE},
                                   {"statement at end of input", &NO_BRACE},
                                   {"definition is not allowed here", &NO_BRACE},
                                   {"end of file while parsing", &NO_BRACE},
                                   {"expected ')'", &NO_BRACKET},
                                   {"')' expected", &NO_BRACKET},
                                   {"')' or ',' expected", &NO_BRACKET},
                                   {"'(' was never closed", &NO_BRACKET},
                                   {"expected ':'", &NO_COLON},
                                   {"in call to 'print'", &PYTHON_2},
                                   {"Maybe you meant '=='", &WAS_EQUALS_MEANT},
                                   {"invalid syntax", &BAD_SYNTAX},
                                   {"undeclared", &UNDECLARED},
                                   {"not declared", &UNDECLARED},
                                   {"not been declared", &UNDECLARED},
                                   {"does not name a type", &UNDECLARED},
                                   {"unknown type name", &UNDECLARED},
                                   {"no template named", &UNDECLARED},
                                   {"cannot find symbol", &UNDECLARED},
                                   {"undefined reference", &UNDEFINED},
                                   {"main' must return", &INT_MAIN},
                                   {"different kind of", &NAME_TAKEN},
                                   {"reference to '", &NAME_TAKEN},
                                   {"No such file", &NO_SUCH_HEADER},
                                   {"file not found", &NO_SUCH_HEADER},
                                   {"left operand of assignment", &NOT_ASSIGNABLE},
                                   {"expression is not assignable", &NOT_ASSIGNABLE},
                                   {"IndentationError", &BAD_INDENT},
                                   {"TabError", &BAD_INDENT},
                                   {"", &FIRST_ERROR}};

/* What C has and Python lacks, by the line. Python itself asks for a `:`, or says nothing. */
static const Hint C_IN_PYTHON[] = {{"else if", &ELIF},    {"elseif", &ELIF}, {"&&", &IN_WORDS},
                                   {"||", &IN_WORDS},     {"!", &IN_WORDS},  {"++", &NO_INCREMENT},
                                   {"--", &NO_INCREMENT}, {"", NULL}};

static bool is_among(const char *names, Text name) {
    return strstr(names, format(" %s ", string_of(name).text).text) != NULL;
}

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
    if (find(message, NOW_ERRORS[0]))
        return clue_at(REFUSED, at, SAY(UNDECLARED_CALL, name.text));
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

typedef struct {
    Text message;
    size_t line; /* 0 if it is not on one of the solution */
} Error;

static Error find_error(Text log) {
    for (Text rest = log; settings.kind != PYTHON && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        const char *const link = find(line, "undefined reference");
        const Text message = link ? (Text){link, line.end} : between(line, "error: ", "\n");
        if (length_of(message) > 0)
            return (Error){message, line_named(line, ":")};
    }
    return (Error){last_words(log), line_of_exception(log)};
}

String first_error(const char *log_name) {
    const Text log = read_text(work_file(log_name).text);
    const Error error = find_error(log);
    const String message = quote_message(error.message, QUOTED_MESSAGE);
    free_text(log);
    return error.line > 0 ? format("%s: %s", place(error.line).text, message.text) : message;
}

/* The code of a line, but for the `!` of each `!=`, which Python does have. */
static String without_unequals(size_t line) {
    String text = string_of(code_line(line));
    for (char *at; (at = strstr(text.text, "!="));)
        *at = '=';
    return text;
}

static String explain_error(Error error) {
    const String message = quote_message(error.message, QUOTED_MESSAGE);
    const String told = error.line > 0 ? clue_at(REFUSED, error.line, message).sentence : message;
    Text name = between(between(error.message, "'", "'"), "", " [");
    for (const char *blank; (blank = find(name, " "));) /* GCC quotes its type and size too */
        name.start = blank + 1;
    if (find(error.message, "different kind of") && is_among(MATHS_NAMES, name))
        return SAY(THEN_A_NEW_ONE, told.text, SAY(IN_MATHS, string_of(name).text).text);
    if (has_any(error.message, MISSING) && file_size(work_file("in_std").text) > 0)
        return SAY(THEN_A_NEW_ONE, told.text, SAY(NO_NAMESPACE, "").text);
    const String python = without_unequals(error.line);
    if (find(error.message, "SyntaxError") && hint_for(text_of(python.text), C_IN_PYTHON))
        return with_hint(told, text_of(python.text), C_IN_PYTHON);
    return with_hint(told, error.message, ERROR_HINTS);
}

static Clue cause_in(Text line, Text rest) {
    if (has_any(line, NO_MAINS) || has_any(line, TOO_LARGE))
        return (Clue){.sentence = SAY(has_any(line, NO_MAINS) ? NO_MAIN : TOO_LARGE_TO_LINK, "")};
    if (!find(line, "error: ") && !find(line, "undefined reference"))
        return (Clue){.line = 0};
    /* The first name in a message is the one that is missing; a later one is a suggestion. */
    const Text missing = find(line, ": No such file")
                             ? between(line, "error: ", ":")
                             : between(line, find(line, "`") ? "to `" : "'", "'");
    if (is_among(WINDOWS_NAMES, missing) && has_any(line, MISSING))
        return (Clue){.sentence = SAY(WINDOWS_ONLY, string_of(missing).text)};
    const Clue clue = clue_in(line, rest);
    return clue.fault == REFUSED ? clue : (Clue){.line = 0};
}

static Clue why_refused(void) {
    if (is_empty_solution())
        return (Clue){.sentence = SAY(IS_EMPTY, "")};
    const Text log = read_text(work_file("compiler").text);
    Clue cause = {.line = 0};
    for (Text rest = log;
         settings.kind != PYTHON && !*cause.sentence.text && length_of(rest) > 0;) {
        const Text line = take_line(&rest);
        cause = cause_in(line, rest);
    }
    if (!*cause.sentence.text) {
        const Error first = find_error(log);
        cause = (Clue){REFUSED, first.line, explain_error(first)};
    }
    free_text(log);
    return cause;
}

size_t blamed_line(void) { return why_refused().line; }

size_t explain_refusal(Findings *findings) {
    if (file_size(work_file("as_cpp").text) > 0)
        note(&findings->causes, SAY(IS_CPP, ""));
    const Clue cause = why_refused();
    note(&findings->causes, cause.sentence);
    return cause.line;
}

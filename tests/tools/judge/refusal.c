/* The compile errors that beginners meet. */
#include <string.h>

#include "clues.h"
#include "sentences.h"
#include "settings.h"
#include "source.h"

static const char *const WINDOWS_NAMES[] = {
    "conio.h", "windows.h", "Windows.h", "stdafx.h", "io.h",   "scanf_s", "printf_s",
    "gets_s",  "strcpy_s",  "fopen_s",   "getch",    "_getch", "Sleep",   "__int64"};

static const struct {
    const char *sign;
    const Sentence *cause;
} SIGNS[] = {{"reference to `main'", &NO_MAIN},
             {"\"_main\", referenced", &NO_MAIN},
             {"relocation truncated to fit", &TOO_LARGE_TO_LINK},
             {"failed to convert GOTPCREL", &TOO_LARGE_TO_LINK},
             {"exceeds maximum object size", &TOO_LARGE_TO_LINK},
             {"array is too large", &TOO_LARGE_TO_LINK}};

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
            return about(line, SAY(WIDE_IN_CODE, format("%.*s", WIDE_BYTES, c).text,
                                   format("%c", ascii_twin(rest)).text));
        } else {
            closing = *c == '"' ? "\"" : *c == '\'' ? "'" : *c == '/' && c[1] == '*' ? "*/" : NULL;
        }
    }
    return NOTHING;
}

static String cause_in(Text line) {
    const bool is_error = find(line, "error: ") || find(line, "undefined reference");
    if (settings.kind != COMPILED)
        return wide_in_code(line_named(line, settings.kind == PYTHON ? "\", line " : ":"));
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++)
        if (find(line, SIGNS[i].sign))
            return SAY(*SIGNS[i].cause, "");
    /* The first name in the message is the one that is missing; a later one is a suggestion. */
    const Text missing = find(line, ": No such file")
                             ? between(line, "error: ", ":")
                             : between(line, find(line, "`") ? "to `" : "'", "'");
    for (size_t i = 0; is_error && i < sizeof WINDOWS_NAMES / sizeof *WINDOWS_NAMES; i++)
        if (same_text(missing, text_of(WINDOWS_NAMES[i])) && !find(line, "expected"))
            return SAY(WINDOWS_ONLY, WINDOWS_NAMES[i]);
    return is_error ? wide_in_code(line_named(line, ":")) : NOTHING;
}

String why_refused(void) {
    const Text log = read_text(work_file("compiler").text);
    const Clues clues = compiler_clues();
    String cause = file_size(work_file("as_cpp").text) > 0 ? SAY(IS_CPP, "") : NOTHING;
    for (Text rest = log; !*cause.text && length_of(rest) > 0;)
        cause = cause_in(take_line(&rest));
    for (size_t i = 0; !*cause.text && i < clues.count; i++) /* if this compiler is as new */
        if (clues.items[i].fault == REFUSED &&
            find(between(log, format("%s:%zu:", settings.file, clues.items[i].line).text, "\n"),
                 " error: "))
            cause = clues.items[i].sentence;
    free_text(log);
    return cause;
}

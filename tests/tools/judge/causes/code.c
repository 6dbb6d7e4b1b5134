#include "code.h"

#include <ctype.h>
#include <string.h>

#include "../settings.h"

enum { IN_C = 1 << COMPILED, IN_PYTHON = 1 << PYTHON, IN_JAVA = 1 << JAVA };

typedef struct {
    const char *opening, *closing; /* no closing: it runs to the end of the line */
    int32_t languages;
    bool is_string, spans_lines, has_escapes;
} Span;

/* The first that fits counts. */
static const Span SPANS[] = {
    {"//", NULL, IN_C, .has_escapes = true},
    {"//", NULL, .languages = IN_JAVA},
    {"#", NULL, .languages = IN_PYTHON},
    {"/*", "*/", IN_C | IN_JAVA, .spans_lines = true},
    {"R\"(", ")\"", IN_C, .is_string = true, .spans_lines = true},
    {"\"\"\"", "\"\"\"", IN_PYTHON | IN_JAVA, .is_string = true, .spans_lines = true, true},
    {"'''", "'''", IN_PYTHON, .is_string = true, .spans_lines = true, true},
    {"\"", "\"", IN_C | IN_PYTHON | IN_JAVA, .is_string = true, .has_escapes = true},
    {"'", "'", IN_C | IN_PYTHON | IN_JAVA, .is_string = true, .has_escapes = true},
    {.opening = NULL}};

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/* A string that was left open may have been closed with a Chinese quote, which is then code. */
static Text inside_of(const Span *span, Text rest) {
    Text inside = {rest.start, rest.start};
    const char *wide_quote = NULL;
    for (; length_of(rest) > 0 && (span->spans_lines || !is_line_end(*rest.start)); rest.start++) {
        if (starts_with(rest, span->closing))
            return (Text){inside.start, rest.start};
        if (span->is_string && ascii_twin(rest) == *span->closing)
            wide_quote = rest.start;
        if (span->has_escapes && *rest.start == '\\' && length_of(rest) > 1)
            rest.start += starts_with(rest, "\\\r\n") ? 2 : 1;
    }
    inside.end = wide_quote ? wide_quote : rest.start;
    return inside;
}

/* Past a name or a number, such as C++'s 1'000, or else past one byte. */
static const char *after_word(Text rest) {
    const bool takes_quotes = isdigit((unsigned char)*rest.start) && settings.kind == COMPILED;
    const char *end = rest.start;
    while (end < rest.end && (isalnum((unsigned char)*end) || (takes_quotes && *end == '\'')))
        end++;
    return end > rest.start ? end : end + 1;
}

Text code_in(Text text) {
    char *const code = memcpy(allocate(length_of(text)), text.start, length_of(text));
    for (Text rest = text; length_of(rest) > 0;) {
        const Span *span = SPANS;
        while (span->opening &&
               !(span->languages & 1 << settings.kind && starts_with(rest, span->opening)))
            span++;
        if (!span->opening) {
            rest.start = after_word(rest);
            continue;
        }
        const char *const opening = rest.start;
        const Text inside = inside_of(span, (Text){opening + strlen(span->opening), rest.end});
        rest.start = inside.end;
        rest.start += starts_with(rest, span->closing) ? strlen(span->closing) : 0;
        const Text hidden = span->is_string ? inside : (Text){opening, rest.start};
        for (const char *c = hidden.start; c < hidden.end; c++)
            if (!is_line_end(*c))
                code[c - text.start] = '\v';
    }
    return (Text){code, code + length_of(text)};
}

void print_code(const char *path) {
    const Text text = read_text(path), code = code_in(text);
    fwrite(code.start, 1, length_of(code), stdout);
    free_text(code);
    free_text(text);
}

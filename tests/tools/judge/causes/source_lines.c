#include "source_lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "code.h"

const Sentence *hint_for(Text message, const Hint *hints) {
    while (!find(message, hints->sign))
        hints++;
    return hints->sentence;
}

String with_hint(String sentence, Text message, const Hint *hints) {
    const Sentence *const hint = hint_for(message, hints);
    return hint ? SAY(THEN_A_NEW_ONE, sentence.text, SAY(*hint, "").text) : sentence;
}

Text source(void) {
    static Text text;
    if (!text.start)
        text = read_text(work_file(settings.file).text);
    return text;
}

Text code(void) {
    static Text text;
    if (!text.start)
        text = code_in(source());
    return text;
}

bool is_empty_solution(void) {
    return settings.kind != EXECUTABLE && length_of(trimmed(source())) == 0;
}

Text source_line(size_t line) { return line_number(source(), line); }
Text code_line(size_t line) { return line_number(code(), line); }
size_t line_of(const char *at) { return count_lines((Text){code().start, at + 1}); }

/* Where a name stands in a text, and not as the end of a longer one; or NULL. */
static const char *find_name(Text text, const char *name) {
    for (const char *at; (at = find(text, name)); text.start = at + 1)
        if (at == text.start || !isalnum((unsigned char)at[-1]))
            return at;
    return NULL;
}

size_t line_named(Text text, const char *separator) {
    const String opening = format("%s%s", settings.file, separator);
    const char *const at = find_name(text, opening.text);
    return at ? strtoul(at + strlen(opening.text), NULL, 10) : 0;
}

bool line_has_name(size_t line, const char *name) {
    Text text = code_line(line);
    for (const char *at; (at = find_name(text, name)); text.start = at + strlen(name))
        if (!isalnum((unsigned char)at[strlen(name)]))
            return true;
    return false;
}

static String without_tabs(Text text) { return replaced(string_of(text).text, '\t', ' '); }

String quote_message(Text message, size_t most) {
    const String path = work_file(settings.file), spaced = without_tabs(message);
    message = text_of(spaced.text);
    const char *const name = find(message, path.text) ? path.text : settings.file;
    String quoted = NOTHING;
    for (const char *at; *settings.file && (at = find_name(message, name));) {
        quoted = format("%s%s%s", quoted.text, printable((Text){message.start, at}, most).text,
                        settings.name.text);
        message.start = at + strlen(name);
    }
    return format("%s%s", quoted.text, printable(message, most).text);
}

String place(size_t line) {
    const char *const slash = strrchr(settings.name.text, '/');
    return format("%s:%zu", slash ? slash + 1 : settings.name.text, line);
}

String quote_code(Text line) {
    const String code = without_tabs(trimmed(line));
    return printable(text_of(code.text), QUOTED_MESSAGE);
}

Clue clue_at(Fault fault, size_t line, String sentence) {
    const String code = quote_code(source_line(line));
    return (Clue){fault, line, SAY(AT_LINE, place(line).text, sentence.text, code.text)};
}

const Clue *find_clue(const Clues *clues, Fault fault, size_t line) {
    for (const Clue *clue = clues->items; clue < clues->items + clues->count; clue++)
        if ((fault == ANY_FAULT || clue->fault == fault) && (line == 0 || clue->line == line))
            return clue;
    return NULL;
}

void keep_clue(Clues *clues, Clue clue) {
    if (clue.line > 0 && clues->count < MAX_CLUES && !find_clue(clues, clue.fault, clue.line))
        clues->items[clues->count++] = clue;
}

/* From a bracket to its partner, forward or backward; NULL if it has none. */
static const char *partner(const char *at, char other, ptrdiff_t step) {
    const char own = *at;
    for (int32_t depth = 0;; at += step) {
        depth += (*at == own) - (*at == other);
        if (depth == 0)
            return at;
        if (at == (step < 0 ? code().start : code().end))
            return NULL;
    }
}

/* The name before the parameters of the function whose body opens here; empty if it is unclear. */
static Text function_name(const char *brace) {
    const Text head = trimmed((Text){code().start, brace});
    const char *const opening =
        length_of(head) > 0 && head.end[-1] == ')' ? partner(head.end - 1, '(', -1) : NULL;
    Text name = trimmed((Text){code().start, opening ? opening : code().start});
    name.start = name.end;
    while (name.start > code().start &&
           (isalnum((unsigned char)name.start[-1]) || name.start[-1] == '_'))
        name.start--;
    return name;
}

Clue no_return(size_t line, bool is_last_line) {
    const Text text = code_line(line);
    const char *opening = is_last_line ? NULL : find((Text){text.start, code().end}, "{");
    const char *closing = opening ? partner(opening, '}', 1) : NULL;
    for (const char *c = text.start; is_last_line && c < text.end; c++)
        closing = *c == '}' ? c : closing;
    opening = closing ? partner(closing, '{', -1) : NULL;
    const Text name = opening ? function_name(opening) : text_of("");
    if (length_of(name) == 0 ||
        find(text_of(" if for while switch "), format(" %s ", string_of(name).text).text))
        return clue_at(NO_RETURN, line, SAY(SOME_FUNCTION_LACKS_RETURN, ""));
    const size_t first = line_of(name.start);
    return (Clue){NO_RETURN, first,
                  SAY(LACKS_RETURN, place(first).text, string_of(name).text,
                      number((int64_t)first).text, number((int64_t)line_of(closing)).text)};
}

Text habits(void) {
    static Text text;
    if (!text.start)
        text = read_text(work_file("habits").text);
    return text;
}

size_t line_of_habit(const char *habit) {
    return number_after(habits(), format("\n%s ", habit).text);
}

String place_of_habit(const char *habit) {
    return line_of_habit(habit) > 0 ? place(line_of_habit(habit)) : NOTHING;
}

String places_of_habit(const char *habit) {
    const String opening = format("\n%s ", habit);
    String list = NOTHING;
    size_t last = 0;
    for (Text rest = habits(); length_of(rest = between(rest, opening.text, "\n\n")) > 0;) {
        const size_t line = strtoul(rest.start, NULL, 10);
        if (line != last)
            list = last > 0 ? SAY(COMMA, list.text, place(line).text) : place(line);
        last = line;
    }
    return list;
}

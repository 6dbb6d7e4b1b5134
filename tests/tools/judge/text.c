#include "text.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *what) {
    static const Sentence TROUBLE = {"$1: $2", "无法继续。$1：$2"};
    const char *const reason = strerror(errno);
    fprintf(stderr, "%s\n", SAY(TROUBLE, what, reason).text);
    exit(EXIT_TROUBLE);
}

void *allocate(size_t size) {
    void *const memory = calloc(size + 1, 1);
    if (!memory)
        give_up("allocate");
    return memory;
}

FILE *open_file(const char *path, const char *mode) {
    FILE *const file = fopen(path, mode);
    if (!file)
        give_up(path);
    return file;
}

void close_file(FILE *file, const char *path) {
    if (ferror(file) || fclose(file) != 0)
        give_up(path);
}

size_t file_size(const char *path) {
    FILE *const file = fopen(path, "rb");
    if (!file)
        return 0;
    long size = 0;
    if (getc(file) != EOF) /* a folder opens, but cannot be read */
        size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0)
        give_up(path);
    fclose(file);
    return (size_t)size;
}

Text read_text(const char *path) {
    size_t size = file_size(path);
    char *const bytes = allocate(size);
    if (size > 0) {
        FILE *const file = open_file(path, "rb");
        size = fread(bytes, 1, size, file);
        close_file(file, path);
    }
    return (Text){bytes, bytes + size};
}

void write_text(const char *path, Text text) {
    remove(path); /* some file systems wait for the disk when a file is overwritten */
    FILE *const file = open_file(path, "wb");
    fwrite(text.start, 1, length_of(text), file);
    close_file(file, path);
}

void free_text(Text text) { free((void *)text.start); }

Text text_of(const char *string) { return (Text){string, string + strlen(string)}; }

static Text without_trailing_space(Text text) {
    while (text.end > text.start && isspace((unsigned char)text.end[-1]))
        text.end--;
    return text;
}

Text trimmed(Text text) {
    while (text.start < text.end && isspace((unsigned char)*text.start))
        text.start++;
    return without_trailing_space(text);
}

bool same_text(Text a, Text b) {
    return length_of(a) == length_of(b) && memcmp(a.start, b.start, length_of(a)) == 0;
}

bool starts_with(Text text, const char *start) {
    return start && length_of(text) >= strlen(start) && !memcmp(text.start, start, strlen(start));
}

Text take_line(Text *rest) {
    const char *const feed = memchr(rest->start, '\n', length_of(*rest));
    const Text line = {rest->start, feed ? feed : rest->end};
    rest->start = feed ? feed + 1 : rest->end;
    return without_trailing_space(line);
}

Text line_number(Text text, size_t number) {
    for (; number > 1; number--)
        take_line(&text);
    return take_line(&text);
}

size_t count_lines(Text text) {
    size_t lines = 0;
    for (; length_of(text) > 0; take_line(&text))
        lines++;
    return lines;
}

const char *find(Text text, const char *wanted) {
    const size_t size = strlen(wanted);
    for (; length_of(text) >= size; text.start++)
        if ((size == 0 || *text.start == *wanted) && memcmp(text.start, wanted, size) == 0)
            return text.start;
    return NULL;
}

Text between(Text text, const char *opening, const char *closing) {
    const char *const start = find(text, opening);
    text.start = start ? start + strlen(opening) : text.end;
    const char *const end = find(text, closing);
    return (Text){text.start, end ? end : text.end};
}

size_t number_after(Text text, const char *opening) {
    const Text digits = between(text, opening, "\n");
    return length_of(digits) > 0 ? strtoul(digits.start, NULL, 10) : 0;
}

void split_words(char *string, const char **words) {
    size_t count = 0;
    for (char *word = strtok(string, " "); word && count + 1 < MAX_WORDS; word = strtok(NULL, " "))
        words[count++] = word;
    words[count] = NULL;
}

String format(const char *pattern, ...) {
    String string;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(string.text, sizeof string.text, pattern, arguments);
    va_end(arguments);
    return string;
}

String number(int64_t value) { return format("%" PRId64, value); }

String string_of(Text text) { return format("%.*s", (int)length_of(text), text.start); }

String replaced(const char *string, char each, char by) {
    String copy = format("%s", string);
    for (char *at; (at = strchr(copy.text, each));)
        *at = by;
    return copy;
}

String fill_in(Sentence sentence, const char *const *values) {
    const char *const locale = getenv("LOCALE");
    const char *rest =
        locale && strncmp(locale, "zh", 2) == 0 ? sentence.chinese : sentence.english;
    String filled = NOTHING;
    for (const char *slot; (slot = strchr(rest, '$')); rest = slot + 2) {
        const char *const value = values[slot[1] - '1'];
        assert(value);
        filled = format("%s%.*s%s", filled.text, (int)(slot - rest), rest, value);
    }
    return format("%s%s", filled.text, rest);
}

/* A value runs up to the character that follows its slot. */
static bool fits(Text line, const char *pattern, Text *values) {
    for (; *pattern; pattern++) {
        if (*pattern == '$') {
            Text *const value = &values[*++pattern - '1'];
            value->start = line.start;
            while (length_of(line) > 0 && *line.start != pattern[1])
                line.start++;
            value->end = line.start;
        } else if (length_of(line) == 0 || *line.start++ != *pattern) {
            return false;
        }
    }
    return length_of(line) == 0;
}

String translated(Text line, const Sentence *table) {
    for (const Sentence *row = table; row && row->english; row++) {
        Text found[MAX_VALUES] = {{0}};
        String words[MAX_VALUES];
        const char *values[MAX_VALUES];
        if (!fits(line, row->english, found))
            continue;
        for (size_t i = 0; i < MAX_VALUES; i++) {
            words[i] = found[i].start ? translated(found[i], table) : NOTHING;
            values[i] = words[i].text;
        }
        return fill_in(*row, values);
    }
    return string_of(line);
}

size_t decode(Text text, int32_t *code) {
    static const int32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t)*text.start;
    const size_t size = first < 0x80 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    if ((first & 0xC0) == 0x80 || first > 0xF4 || size > length_of(text))
        return 0;
    *code = size == 1 ? first : first & 0x7F >> size;
    for (size_t i = 1; i < size; i++) {
        if ((text.start[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (text.start[i] & 0x3F);
    }
    const bool is_surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < LEAST[size] || *code > 0x10FFFF || is_surrogate ? 0 : size;
}

char ascii_twin(Text text) {
    static const char MARKS[] = "　。、“”‘’【】《》", TWINS[] = " .,\"\"''[]<>";
    enum { FULL_WIDTH = 0xFEE0 };
    int32_t code = 0;
    if (decode(text, &code) != WIDE_BYTES)
        return 0;
    const char *const mark = strstr(MARKS, format("%.*s", WIDE_BYTES, text.start).text);
    if (mark)
        return TWINS[(mark - MARKS) / WIDE_BYTES];
    return (char)(code > ' ' + FULL_WIDTH && code <= '~' + FULL_WIDTH ? code - FULL_WIDTH : 0);
}

/* Not control characters, nor those that have no width or turn the line around. */
static bool can_be_seen(int32_t code) {
    return code >= ' ' && !(code >= 0x7F && code <= 0xA0) && !(code >= 0x200B && code <= 0x200F) &&
           !(code >= 0x2028 && code <= 0x202E) && !(code >= 0x2060 && code <= 0x206F) &&
           code != 0xFEFF;
}

String printable(Text text, size_t most) {
    String shown = {""};
    for (; most > 0 && length_of(text) > 0; most--) {
        int32_t code = 0;
        const size_t size = decode(text, &code);
        const bool as_it_is = size > 0 && can_be_seen(code);
        shown = as_it_is ? format("%s%.*s", shown.text, (int)size, text.start)
                         : format("%s\\x%02X", shown.text, (unsigned char)*text.start);
        text.start += as_it_is ? size : 1;
    }
    return length_of(text) > 0 ? format("%s...", shown.text) : shown;
}

String printable_name(const char *name) { return printable(text_of(name), MAX_STRING / 4); }

int32_t screen_width(const char *shown) {
    int32_t width = 0, code = 0;
    for (size_t size; *shown && (size = decode(text_of(shown), &code)) > 0; shown += size)
        width += 1 + ((code >= 0x2E80 && code <= 0xFF60) || code >= 0x1F300);
    return width;
}

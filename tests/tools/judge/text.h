/* Files, strings and sentences, in standard C. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { EXIT_TROUBLE = 2, MAX_STRING = 2048, MAX_WORDS = 32, MAX_VALUES = 9, WIDE_BYTES = 3 };
enum { QUOTED = 40, QUOTED_MESSAGE = 140 }; /* the most characters of a user's text in a sentence */

/* Bytes that live elsewhere, and may hold 0s. */
typedef struct {
    const char *start, *end;
} Text;

/* A short string that is passed by value, so that nobody has to free it. */
typedef struct {
    char text[MAX_STRING];
} String;

#define NOTHING ((String){""})

/* Whatever a user reads. $1 stands for the first value, and so on. */
typedef struct {
    const char *english, *chinese;
} Sentence;

/* In the language of LOCALE. The values are strings; give "" if there are none. */
#define SAY(sentence, ...) fill_in(sentence, (const char *const[MAX_VALUES]){__VA_ARGS__})
String fill_in(Sentence sentence, const char *const *values);

/* A line that is the English of a sentence in the table, said again; any other line as it is. The
 * table ends with an empty row. */
String translated(Text line, const Sentence *table);

_Noreturn void give_up(const char *what);
void *allocate(size_t size); /* zeroed, with a byte to spare */
FILE *open_file(const char *path, const char *mode);
void close_file(FILE *file, const char *path);

/* A missing file is empty, and so is a folder. A 0 follows the text, which the caller frees. */
Text read_text(const char *path);
void write_text(const char *path, Text text);
void free_text(Text text);
size_t file_size(const char *path);

static inline size_t length_of(Text text) { return (size_t)(text.end - text.start); }
Text text_of(const char *string);
Text trimmed(Text text);
bool same_text(Text a, Text b);
bool starts_with(Text text, const char *start); /* false if `start` is NULL */

/* Cuts off the next line, without its trailing blanks. Past the end, lines are empty. */
Text take_line(Text *rest);
Text line_number(Text text, size_t number); /* from 1 */
size_t count_lines(Text text);

/* Where a string first stands in a text, or NULL. */
const char *find(Text text, const char *wanted);

/* What follows the first `opening`, up to `closing` or the end; empty without an `opening`. */
Text between(Text text, const char *opening, const char *closing);
size_t number_after(Text text, const char *opening); /* the first `opening`; 0 without one */

/* Cuts a string at its blanks into fewer than MAX_WORDS words, which a NULL follows. */
void split_words(char *string, const char **words);

String format(const char *pattern, ...);
String number(int64_t value);
String string_of(Text text);
String replaced(const char *string, char each, char by);

/* Decodes the UTF-8 character at the start of a text. Returns its size, or 0 if there is none. */
size_t decode(Text text, int32_t *code);

/* What a Chinese punctuation mark or a full-width character at the start of a text stands for, or
 * 0. */
char ascii_twin(Text text);

/* At most `most` characters, safe for a terminal: what cannot be seen is escaped. */
String printable(Text text, size_t most);
String printable_name(const char *name);
int32_t screen_width(const char *shown); /* in columns, of which a Chinese character takes two */

#endif

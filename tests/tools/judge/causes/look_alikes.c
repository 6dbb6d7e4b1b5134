#include "look_alikes.h"

#include "../attempt.h"
#include "compiler_log.h"

enum { BEYOND_ASCII = 0x80 };
enum { POINTS = 0x10000, LONGEST_LIST = MAX_STRING - 512 }; /* leaves room for the advice */

/* What web pages and word processors leave in code. Chinese punctuation is known to ascii_twin. */
static const struct {
    int32_t first, last;
    char twin;
    const Sentence *sentence;
} PASTED[] = {{0x00A0, 0x00A0, ' ', &LIKE_A_BLANK}, {0x2000, 0x200A, ' ', &LIKE_A_BLANK},
              {0x202F, 0x202F, ' ', &LIKE_A_BLANK}, {0x3000, 0x3000, ' ', &LIKE_A_BLANK},
              {0x0085, 0x0085, ' ', &LIKE_A_BLANK}, {0x1680, 0x1680, ' ', &LIKE_A_BLANK},
              {0x180E, 0x180E, ' ', &LIKE_A_BLANK}, {0x2028, 0x2029, ' ', &LIKE_A_BLANK},
              {0x205F, 0x205F, ' ', &LIKE_A_BLANK}, {0x200B, 0x200F, 0, &HAS_NO_WIDTH},
              {0xFEFF, 0xFEFF, 0, &HAS_NO_WIDTH},   {0x2010, 0x2015, '-', &LIKE_A_MINUS},
              {0x2212, 0x2212, '-', &LIKE_A_MINUS}};

typedef struct {
    Text text;
    int32_t point;
    char twin;                /* 0 if it is to be deleted */
    const Sentence *sentence; /* NULL if it is no look-alike */
} Character;

/* Of the code. Any but a look-alike is taken byte by byte. */
static Character character_at(const char *at) {
    const Text rest = {at, code().end};
    int32_t point = 0;
    const Text text = {at, at + decode(rest, &point)};
    for (size_t i = 0; i < sizeof PASTED / sizeof *PASTED; i++)
        if (length_of(text) > 0 && point >= PASTED[i].first && point <= PASTED[i].last)
            return (Character){text, point, PASTED[i].twin, PASTED[i].sentence};
    const char twin = ascii_twin(rest);
    return twin ? (Character){text, point, twin, &WIDE_IN_CODE} : (Character){.text = {at, at + 1}};
}

static String describe(Character found, int32_t times) {
    const String detail = found.sentence == &WIDE_IN_CODE ? format("%c", found.twin)
                                                          : format("U+%04X", (unsigned)found.point);
    const String looks = SAY(*found.sentence, printable(found.text, QUOTED).text,
                             number((int64_t)line_of(found.text.start)).text, detail.text);
    return times > 1 ? SAY(SO_MANY_TIMES, looks.text, number(times).text) : looks;
}

typedef enum { ALL_KINDS, BLANKS } Sought;

/* Quotes the first line with a look-alike in a part of the code, and names each different one. */
static String list_look_alikes(Text part, Sought sought) {
    const bool is_whole = length_of(part) == length_of(code());
    int32_t untold[POINTS] = {0};
    for (const char *at = part.start; at < part.end; at++) {
        const Character each = character_at(at);
        if (each.sentence && (sought == ALL_KINDS || each.twin == ' '))
            untold[each.point]++;
    }
    String list = NOTHING;
    for (const char *at = part.start; at < part.end; at++) {
        const Character each = character_at(at);
        if (untold[each.point] == 0)
            continue;
        if (length_of(text_of(list.text)) > LONGEST_LIST)
            return SAY(AND_OTHERS, list.text);
        const String looks = describe(each, is_whole ? untold[each.point] : 1);
        const size_t line = line_of(at);
        list = *list.text
                   ? SAY(SEMICOLON, list.text, looks.text)
                   : SAY(IN_LINE, place(line).text, quote_code(source_line(line)).text, looks.text);
        untold[each.point] = 0;
    }
    return list;
}

static String with_ending(String list, String ending) {
    return *list.text ? SAY(THEN_A_NEW_ONE, list.text, ending.text) : NOTHING;
}

static String code_or_remark(void) {
    return SAY(CODE_OR_REMARK, settings.kind == PYTHON ? "#" : "//");
}

static bool has_kind(Text part, const Sentence *kind) {
    for (const char *at = part.start; at < part.end; at++)
        if (character_at(at).sentence == kind)
            return true;
    return false;
}

static bool has_marks(Text part) {
    return has_kind(part, &WIDE_IN_CODE) || has_kind(part, &LIKE_A_MINUS);
}

/* Only a look-alike that can be seen may belong to a remark. */
static String advice_on(Text part) {
    if (has_marks(part))
        return code_or_remark();
    return SAY(has_kind(part, &LIKE_A_BLANK) ? USE_BLANKS : DELETE_THEM, "");
}

/* Whether there is text that is not ASCII and does not look like it, such as Chinese words. */
static bool has_words(Text part) {
    for (const char *at = part.start; at < part.end; at = character_at(at).text.end)
        if ((uint8_t)*at >= BEYOND_ASCII && !character_at(at).sentence)
            return true;
    return false;
}

/* A mark on the line brings the same advice. */
static void warn_of_words(size_t line, Findings *findings) {
    if (line > 0 && has_words(code_line(line)) && !has_marks(code_line(line)))
        note(&findings->warnings,
             with_ending(clue_at(OTHER, line, SAY(NOT_ASCII, "")).sentence, code_or_remark()));
}

static void write_with_twins(const char *path) {
    FILE *const copy = open_file(path, "wb");
    for (const char *at = code().start; at < code().end;) {
        const Character each = character_at(at);
        if (each.twin || !each.sentence)
            putc(each.sentence ? each.twin : source().start[at - code().start], copy);
        at = each.text.end;
    }
    close_file(copy, path);
}

bool blame_look_alikes(Findings *findings) {
    const String list = *settings.obstacle ? NOTHING : list_look_alikes(code(), ALL_KINDS);
    const String copy = work_file("with_twins");
    if (!*list.text)
        return false;
    write_with_twins(copy.text);
    if (!run_builder((const char *const[]){"loses_an_error", copy.text, NULL}))
        return false;
    const bool compiles = file_size(work_file("twins/compiles").text) > 0;
    if (!compiles && !has_marks(code()))
        warn_of_words(blamed_line(), findings);
    const String shown =
        compiles ? SAY(TWINS_COMPILE, "") : SAY(TWINS_LOSE_AN_ERROR, advice_on(code()).text);
    return note(&findings->causes, with_ending(list, shown));
}

void warn_of_look_alikes(size_t line, Findings *findings) {
    if (line == 0)
        return;
    const Text part = code_line(line);
    warn_of_words(line, findings);
    note(&findings->warnings, with_ending(list_look_alikes(part, ALL_KINDS), advice_on(part)));
}

void warn_of_odd_blanks(Findings *findings) {
    const Text log = read_text(work_file("compiler").text);
    if (find(log, "[-Wunicode-whitespace]"))
        note(&findings->warnings,
             with_ending(list_look_alikes(code(), BLANKS), SAY(ONLY_CLANG, "")));
    free_text(log);
}

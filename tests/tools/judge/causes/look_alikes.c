#include "look_alikes.h"

#include <stdlib.h>

#include "../attempt.h"
#include "source_lines.h"

/* What web pages and word processors leave in code. Chinese punctuation is known to ascii_twin. */
static const struct {
    int32_t first, last;
    char twin;
    const Sentence *sentence;
} PASTED[] = {{0x00A0, 0x00A0, ' ', &LIKE_A_BLANK}, {0x2000, 0x200A, ' ', &LIKE_A_BLANK},
              {0x202F, 0x202F, ' ', &LIKE_A_BLANK}, {0x3000, 0x3000, ' ', &LIKE_A_BLANK},
              {0x200B, 0x200F, 0, &HAS_NO_WIDTH},   {0xFEFF, 0xFEFF, 0, &HAS_NO_WIDTH},
              {0x2010, 0x2015, '-', &LIKE_A_MINUS}, {0x2212, 0x2212, '-', &LIKE_A_MINUS}};

typedef struct {
    size_t offset, size; /* in bytes, and alike in the source and its code */
    int32_t point;
    char twin;                /* 0 if it is to be deleted */
    const Sentence *sentence; /* NULL if it is no look-alike */
} Character;

static Character character_at(size_t offset) {
    const Text rest = {code().start + offset, code().end};
    int32_t point = 0;
    const size_t size = decode(rest, &point);
    for (size_t i = 0; i < sizeof PASTED / sizeof *PASTED; i++)
        if (size > 0 && point >= PASTED[i].first && point <= PASTED[i].last)
            return (Character){offset, size, point, PASTED[i].twin, PASTED[i].sentence};
    const char twin = ascii_twin(rest);
    return (Character){offset, size, point, twin, twin ? &WIDE_IN_CODE : NULL};
}

/* Whether an error goes when the first so many are replaced. */
static bool twins_mend(const Character *found, size_t count) {
    const String path = work_file("with_twins");
    FILE *const copy = open_file(path.text, "wb");
    size_t done = 0;
    for (const Character *each = found; each < found + count; each++) {
        fwrite(source().start + done, 1, each->offset - done, copy);
        if (each->twin)
            putc(each->twin, copy);
        done = each->offset + each->size;
    }
    fwrite(source().start + done, 1, length_of(source()) - done, copy);
    close_file(copy, path.text);
    return run_builder((const char *const[]){"loses_an_error", path.text, NULL});
}

/* By halving, the one that an error needs even when all before it are replaced; or NULL. */
static const Character *culprit_among(const Character *found, size_t count) {
    if (count == 0 || !twins_mend(found, count))
        return NULL;
    size_t too_few = 0, enough = count;
    while (enough - too_few > 1) {
        const size_t middle = (too_few + enough) / 2;
        if (twins_mend(found, middle))
            enough = middle;
        else
            too_few = middle;
    }
    return &found[enough - 1];
}

/* Pasted code has it on many lines, and one report should be enough. */
static String tell(const Character *culprit, const Character *found, size_t count) {
    const char *const at = code().start + culprit->offset;
    const Text character = {at, at + culprit->size};
    const String detail = culprit->sentence == &WIDE_IN_CODE
                              ? format("%c", culprit->twin)
                              : format("U+%04X", (unsigned)culprit->point);
    const Clue clue =
        clue_at(REFUSED, line_of(at),
                SAY(*culprit->sentence, printable(character, QUOTED).text, detail.text));
    int64_t times = 0;
    for (size_t i = 0; i < count; i++)
        times += found[i].point == culprit->point;
    return times > 1 ? SAY(SO_MANY_TIMES, clue.sentence.text, number(times).text) : clue.sentence;
}

bool blame_a_look_alike(Findings *findings) {
    if (*settings.obstacle)
        return false;
    Character *const found = allocate(length_of(code()) * sizeof *found);
    size_t count = 0;
    for (size_t offset = 0; offset < length_of(code()); offset++) {
        found[count] = character_at(offset);
        count += found[count].sentence != NULL;
    }
    const Character *const culprit = culprit_among(found, count);
    const String cause = culprit ? tell(culprit, found, count) : NOTHING;
    free(found);
    return note(&findings->causes, cause);
}

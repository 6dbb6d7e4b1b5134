#include "saved.h"

#include <stdlib.h>
#include <string.h>

#include "messages.h"
#include "settings.h"

static String path_of(const char *name) { return format("%s/%s", settings.results, name); }

static String record_of(const char *name) {
    return format("%s/.written/%s", settings.results, replaced(name, '/', '%').text);
}

/* Unlike fopen, this sees a file that cannot be read, and a link that leads nowhere. */
static bool exists(const char *path) { return rename(path, path) == 0; }

static bool holds(const char *path, Text text) {
    const Text found = read_text(path);
    const bool same = same_text(found, text);
    free_text(found);
    return same;
}

static bool is_copy(const char *path, const char *other) {
    const Text text = read_text(other);
    const bool same = length_of(text) > 0 && holds(path, text);
    free_text(text);
    return same;
}

/* Says why a file must be kept, if it must. Nothing is lost if it holds the text already. */
static String in_the_way(Sentence sentence, const char *name, Text text) {
    const String path = path_of(name), record = record_of(name);
    if (!exists(path.text) || holds(path.text, text))
        return NOTHING;
    const bool is_ours = is_copy(path.text, record.text);
    if (is_ours && !is_copy(path.text, settings.own_case))
        return NOTHING;
    const Sentence why = is_ours ? IS_THE_CASE : exists(record.text) ? WAS_CHANGED : HAS_NO_RECORD;
    const String folder = string_of((Text){path.text, strrchr(path.text, '/')});
    return SAY(sentence, printable_name(path.text).text, SAY(why, "").text,
               printable_name(folder.text).text);
}

void claim(const char *name, Text text) {
    const String refusal = in_the_way(IN_THE_WAY, name, text);
    if (*refusal.text) {
        fprintf(stderr, "%s\n", refusal.text);
        exit(EXIT_TROUBLE);
    }
}

/* Moves it into place whole, since another run may be reading it. A link may lead to another disk,
 * where it can only be written. */
static void put(const char *path, Text text) {
    const String draft = record_of(strrchr(settings.work, '/') + 1);
    if (holds(path, text))
        return;
    write_text(draft.text, text);
    if (rename(draft.text, path) != 0) {
        remove(draft.text);
        write_text(path, text);
    }
}

void save(const char *name, Text text) {
    if (is_copy(path_of(name).text, settings.own_case)) /* it holds the text, and gains no record */
        return;
    put(path_of(name).text, text);
    put(record_of(name).text, text);
}

bool unsave(const char *name) {
    if (is_copy(path_of(name).text, record_of(name).text))
        remove(path_of(name).text);
    return remove(record_of(name).text) == 0;
}

Saved save_case(const char *stem, Text input, const Text *answer) {
    String note = NOTHING;
    for (int32_t count = 1;; count++) {
        const String name =
            count > 1 ? format("%s.%s", stem, number(count).text) : format("%s", stem);
        const String in = format("%s.in", name.text), out = format("%s.out", name.text);
        String kept = in_the_way(GOES_BESIDE, in.text, input);
        if (answer && !*kept.text)
            kept = in_the_way(GOES_BESIDE, out.text, *answer);
        note = count == 1 ? kept : note;
        if (*kept.text)
            continue;
        save(in.text, input);
        if (answer)
            save(out.text, *answer);
        return (Saved){printable_name(path_of(in.text).text), note};
    }
}

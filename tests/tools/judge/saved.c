#include "saved.h"

#include <stdlib.h>
#include <string.h>

#include "messages.h"
#include "settings.h"

static String path_of(const char *root, const char *name) { return format("%s/%s", root, name); }

static String copy_of(const char *root, const char *name) {
    String flat = format("%s", name);
    for (char *slash; (slash = strchr(flat.text, '/'));)
        *slash = '%';
    return format("%s/.written/%s", root, flat.text);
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

/* Nothing is lost if the file holds the text already. */
static bool is_in_the_way(const char *root, const char *name, Text text) {
    const String path = path_of(root, name);
    if (!exists(path.text) || holds(path.text, text))
        return false;
    return !is_copy(path.text, copy_of(root, name).text) || is_copy(path.text, settings.own_case);
}

void claim(const char *root, const char *name, Text text) {
    if (is_in_the_way(root, name, text)) {
        fprintf(stderr, "%s\n",
                SAY(IN_THE_WAY, printable_name(path_of(root, name).text).text).text);
        exit(EXIT_TROUBLE);
    }
}

/* Moves it into place whole, since another run may be reading it. */
static void put(const char *root, const char *path, Text text) {
    const String draft = copy_of(root, strrchr(settings.work, '/') + 1);
    write_text(draft.text, text);
    if (rename(draft.text, path) != 0)
        give_up(path);
}

void save(const char *root, const char *name, Text text) {
    const String path = path_of(root, name);
    claim(root, name, text);
    if (is_copy(path.text, settings.own_case)) /* it holds the text, and stays the user's */
        return;
    if (!holds(path.text, text))
        put(root, path.text, text);
    put(root, copy_of(root, name).text, text);
}

bool unsave(const char *root, const char *name) {
    const String path = path_of(root, name), copy = copy_of(root, name);
    if (is_copy(path.text, copy.text))
        remove(path.text);
    return remove(copy.text) == 0;
}

String save_case(const char *stem, Text input, const Text *answer) {
    const char *const root = settings.results;
    for (int32_t count = 1;; count++) {
        const String name =
            count > 1 ? format("%s.%s", stem, number(count).text) : format("%s", stem);
        const String in = format("%s.in", name.text), out = format("%s.out", name.text);
        if (is_in_the_way(root, in.text, input) ||
            (answer && is_in_the_way(root, out.text, *answer)))
            continue;
        save(root, in.text, input);
        if (answer)
            save(root, out.text, *answer);
        return printable_name(path_of(root, in.text).text);
    }
}

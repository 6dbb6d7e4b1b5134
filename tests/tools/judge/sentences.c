#include "sentences.h"

#include <string.h>

/* The first of these that is set names the language of messages. */
static bool wants_chinese(void) {
    const char *const locale = *setting("LC_ALL")        ? setting("LC_ALL")
                               : *setting("LC_MESSAGES") ? setting("LC_MESSAGES")
                                                         : setting("LANG");
    return strncmp(locale, "zh", 2) == 0;
}

String fill_in(Sentence sentence, const char *const *values) {
    String filled = {""};
    const char *rest = wants_chinese() ? sentence.chinese : sentence.english;
    for (const char *slot; (slot = strchr(rest, '$')); rest = slot + 2)
        filled = format("%s%.*s%s", filled.text, (int)(slot - rest), rest, values[slot[1] - '1']);
    return format("%s%s", filled.text, rest);
}

#include "sentences.h"

#include <string.h>

#include "settings.h"

String fill_in(Sentence sentence, const char *const *values) {
    String filled = NOTHING;
    const char *rest = settings.in_chinese ? sentence.chinese : sentence.english;
    for (const char *slot; (slot = strchr(rest, '$')); rest = slot + 2)
        filled = format("%s%.*s%s", filled.text, (int)(slot - rest), rest, values[slot[1] - '1']);
    return format("%s%s", filled.text, rest);
}

#include "compare.h"

Difference first_difference(Text expected, Text found) {
    for (size_t line = 1; length_of(expected) > 0 || length_of(found) > 0; line++) {
        const Text right = take_line(&expected), given = take_line(&found);
        if (same_text(right, given))
            continue;
        size_t same = 0;
        while (same < length_of(right) && same < length_of(given) &&
               right.start[same] == given.start[same])
            same++;
        return (Difference){line, same + 1, right, given};
    }
    return (Difference){0, 0, expected, found};
}

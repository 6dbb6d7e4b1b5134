/* Prints all that the judge makes of the files `compiler` and `errors` in its work folder. */
#include "../../tools/judge/causes/compiler_log.h"
#include "../../tools/judge/causes/crash_reports.h"

static void print(Clues clues) {
    for (size_t i = 0; i < clues.count; i++)
        puts(clues.items[i].sentence.text);
}

int main(void) {
    read_settings();
    const Text errors = read_text(work_file("errors").text);
    print(compiler_clues());
    print(sanitizer_clues(errors));
    if (*why_refused().text)
        printf("Cause: %s\n", why_refused().text);
    free_text(errors);
    return 0;
}

/* Prints all that the judge makes of the files `compiler`, `errors` and `found` in its work
 * folder. A file `refused` there says that the compiler failed. */
#include "../../tools/judge/causes/compiler_log.h"
#include "../../tools/judge/causes/crash_reports.h"

static void print(Clues clues) {
    for (size_t i = 0; i < clues.count; i++)
        puts(clues.items[i].sentence.text);
}

int main(void) {
    read_settings();
    const Text errors = read_text(work_file("errors").text);
    const Text output = read_text(work_file("found").text);
    print(compiler_clues());
    print(sanitizer_clues(errors, output));
    if (file_size(work_file("refused").text) > 0) {
        static Findings findings;
        explain_refusal(&findings);
        printf("Cause: %s\n", findings.causes.items[0].text);
    }
    free_text(output);
    free_text(errors);
    return 0;
}

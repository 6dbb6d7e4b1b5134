/* The floor of the benchmark: reads its input and does nothing with it. With any argument it also
 * writes all but the first line, which is as many bytes as a word_square answer has. */
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static char block[1 << 17];
    (void)argv;
    size_t size = fread(block, 1, sizeof block, stdin);
    const char *const first_line_end = memchr(block, '\n', size);
    size_t skipped = first_line_end ? (size_t)(first_line_end - block) + 1 : 0;
    for (; size > 0; size = fread(block, 1, sizeof block, stdin), skipped = 0)
        if (argc > 1)
            fwrite(block + skipped, 1, size - skipped, stdout);
    return ferror(stdin) || fflush(stdout) != 0;
}

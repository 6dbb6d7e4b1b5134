/* Stands in for `rename` in saved.c, as if each folder were on a disk of its own. */
#include <stdio.h>
#include <string.h>

int rename_on_one_disk(const char *from, const char *to);

int rename_on_one_disk(const char *from, const char *to) {
    const char *const name = strrchr(from, '/');
    return name && strncmp(from, to, (size_t)(name + 1 - from)) == 0 ? rename(from, to) : -1;
}

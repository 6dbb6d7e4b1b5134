/* The command line that the generators share: KIND SEED [SIZE...]. */
#ifndef GENERATOR_H
#define GENERATOR_H

#include <stdio.h>
#include <stdlib.h>

#include "random.h"

enum { MAX_SIZES = 3 };

typedef struct {
    int32_t kind; /* an index into the generator's list of names */
    int32_t seed;
    int32_t size[MAX_SIZES]; /* 0 where the seed is to choose */
} Request;

/* Reads the arguments and seeds the random numbers. The list of kinds ends with NULL. */
static inline Request read_request(int argc, char **argv, const char *const *kinds,
                                   const char *sizes) {
    Request request = {0, 0, {0}};
    while (argc > 2 && kinds[request.kind] && strcmp(kinds[request.kind], argv[1]) != 0)
        request.kind++;
    if (argc < 3 || argc > 3 + MAX_SIZES || !kinds[request.kind]) {
        fprintf(stderr, "usage: %s KIND SEED %s\nkinds:", argv[0], sizes);
        while (*kinds)
            fprintf(stderr, " %s", *kinds++);
        fputc('\n', stderr);
        exit(2);
    }
    request.seed = atoi(argv[2]);
    for (int i = 3; i < argc; i++)
        request.size[i - 3] = atoi(argv[i]);
    random_state = (uint64_t)request.seed;
    return request;
}

/* A size next to the width of a vector or of a machine word, where bit tricks go wrong. */
static inline int32_t awkward_size(int32_t limit) {
    static const int32_t EDGES[] = {16, 32, 58, 64, 96, 116, 128, 232, 256};
    for (;;) {
        const int32_t edge = EDGES[below(sizeof EDGES / sizeof *EDGES)];
        const int32_t size = edge + between(-2, 2);
        if (size <= limit)
            return size;
    }
}

static inline char *allocate_cells(int32_t rows, int32_t columns) {
    char *const cells = calloc((size_t)rows, (size_t)columns);
    if (!cells) {
        perror("generator");
        exit(1);
    }
    return cells;
}

static inline void write_rows(const char *cells, int32_t rows, int32_t columns) {
    for (int32_t row = 0; row < rows; row++, cells += columns) {
        fwrite(cells, 1, (size_t)columns, stdout);
        putchar('\n');
    }
}

#endif

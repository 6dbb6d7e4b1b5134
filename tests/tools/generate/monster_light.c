/* Writes monster_light maps. Without sizes it keeps to the statement. `sparse`, `dense`, `maze`,
 * `lamps` and `just_lit` have no dark cell; `dark_first` and `one_dark` have one; `close` is one of
 * `just_lit` and `one_dark`; `exhaustive` is every map of up to MAPS cells. */
#include "generator.h"

enum { MAX_SIDE = 1000, DIRECTIONS = 4 };
static const char CELLS[] = "0#YHFR";

typedef enum {
    SPARSE,
    DENSE,
    MAZE,
    DARK_FIRST,
    RANDOM,
    JUST_LIT,
    ONE_DARK,
    CLOSE,
    MIXED,
    EXHAUSTIVE,
    LAMPS
} Kind;
static const char *const KINDS[] = {"sparse", "dense",      "maze",     "dark_first",
                                    "random", "just_lit",   "one_dark", "close",
                                    "mixed",  "exhaustive", "lamps",    NULL};

static int32_t rows, columns;
static char *map;
static char *spare; /* 1 + the steps that protecting light can still take from a cell; 0 if dark */

/* The cell one step away, or -1 past the edge. */
static int32_t neighbour(int32_t cell, int32_t direction) {
    if (direction >= 2) {
        const int32_t next = direction == 2 ? cell - columns : cell + columns;
        return next >= 0 && next < rows * columns ? next : -1;
    }
    if (direction == 0)
        return cell % columns > 0 ? cell - 1 : -1;
    return cell % columns < columns - 1 ? cell + 1 : -1;
}

static void protect(int32_t cell, int32_t steps) {
    spare[cell] = (char)(steps + 1);
    for (int32_t direction = 0; steps > 0 && direction < DIRECTIONS; direction++) {
        const int32_t next = neighbour(cell, direction);
        if (next >= 0 && map[next] == '0' && spare[next] < steps)
            protect(next, steps - 1);
    }
}

static void switch_on(int32_t cell) {
    const char source = map[cell];
    if (source == 'Y' || source == 'H' || source == 'F')
        protect(cell, source == 'Y' ? 7 : source == 'H' ? 6 : 4);
}

static bool is_dark(int32_t cell) { return map[cell] == '0' && !spare[cell]; }

/* Chooses a dark cell, if there is one. It prefers those beside light or a source: they are the
 * ones that a slightly wrong rule lights. */
static int32_t closest_call(void) {
    int32_t chosen = -1;
    int32_t total = 0;
    for (int32_t cell = 0; cell < rows * columns; cell++) {
        if (!is_dark(cell))
            continue;
        int32_t weight = 1;
        for (int32_t direction = 0; direction < DIRECTIONS; direction++) {
            const int32_t next = neighbour(cell, direction);
            weight += next >= 0 && (spare[next] || map[next] == 'R') ? 100 : 0;
        }
        total += weight;
        if (below(total) < weight)
            chosen = cell;
    }
    return chosen;
}

/* Replaces every dark cell but one. A dark cell passes on no useful light, so nothing dims. */
static void replace_dark_cells(const char *replacements, int32_t except) {
    for (int32_t cell = 0; cell < rows * columns; cell++)
        if (cell != except && is_dark(cell)) {
            map[cell] = one_of(replacements);
            switch_on(cell);
        }
}

static void scatter(int32_t wall_percent, int32_t source_percent) {
    for (int32_t cell = 0; cell < rows * columns; cell++) {
        map[cell] = chance(wall_percent) ? '#' : '0';
        if (chance(source_percent))
            map[cell] = one_of("YHFR");
    }
}

/* Rooms at even rows and columns, each with a door upwards or to the left. */
static void dig_maze(void) {
    memset(map, '#', (size_t)rows * (size_t)columns);
    for (int32_t row = 0; row < rows; row += 2)
        for (int32_t column = 0; column < columns; column += 2) {
            const int32_t room = row * columns + column;
            map[room] = '0';
            if (room > 0)
                map[row > 0 && (column == 0 || chance(50)) ? room - columns : room - 1] = '0';
        }
}

static void lay_out(Kind kind) {
    if (kind == MAZE) {
        dig_maze();
    } else if (kind == LAMPS) {
        for (int32_t cell = 0; cell < rows * columns; cell++)
            map[cell] = one_of("0YYYHHHFFF");
    } else if (kind == SPARSE || kind == DENSE || kind == DARK_FIRST) {
        scatter(5, kind == DENSE ? 30 : 0);
    } else {
        const int32_t wall_percent = chance(30) ? 0 : below(45);
        scatter(wall_percent, kind == RANDOM || chance(25) ? between(5, 40) : below(5));
        const int32_t cell = below(rows * columns);
        map[cell] = one_of("YHFR");
    }
    if (kind == DARK_FIRST) {
        map[0] = '0';
        for (int32_t direction = 0; direction < DIRECTIONS; direction++)
            if (neighbour(0, direction) >= 0)
                map[neighbour(0, direction)] = '#';
    }
}

static void make_map(Kind kind) {
    lay_out(kind);
    for (int32_t cell = 0; cell < rows * columns; cell++)
        switch_on(cell);
    if (kind == JUST_LIT || kind == ONE_DARK)
        replace_dark_cells("####R", kind == ONE_DARK ? closest_call() : -1);
    else if (kind != RANDOM)
        replace_dark_cells("YYYYHF", kind == DARK_FIRST ? 0 : -1);
}

static void write_map(void) {
    printf("%d %d\n", rows, columns);
    write_rows(map, rows, columns);
}

/* Writes all maps of up to `limit` cells, or only counts them. */
static int32_t every_map(int32_t limit, bool write) {
    const int32_t base = sizeof CELLS - 1;
    int32_t total = 0;
    for (int32_t area = 1, maps = base; area <= limit; area++, maps *= base)
        for (rows = 1; rows <= area; rows++) {
            columns = area / rows;
            if (area % rows)
                continue;
            total += maps;
            for (int32_t number = 0; write && number < maps; number++) {
                for (int32_t cell = 0, digits = number; cell < area; cell++, digits /= base)
                    map[cell] = CELLS[digits % base];
                write_map();
            }
        }
    return total;
}

static int32_t choose_side(void) {
    if (chance(85))
        return between(1, chance(50) ? 5 : 20);
    return chance(90) ? awkward_size(MAX_SIDE) : MAX_SIDE;
}

static Kind choose_kind(Kind asked) {
    if (asked == MIXED && chance(25))
        return (Kind)below(JUST_LIT);
    if (asked == MIXED || asked == CLOSE)
        return chance(50) ? JUST_LIT : ONE_DARK;
    return asked;
}

int main(int argc, char **argv) {
    const Request request = read_request(argc, argv, KINDS, "[MAPS [ROWS COLUMNS]]");
    const int32_t maps = request.size[0] ? request.size[0] : between(1, 30);
    if (request.kind == EXHAUSTIVE) {
        map = allocate_cells(1, maps);
        printf("%d\n", every_map(maps, false));
        every_map(maps, true);
        free(map);
        return 0;
    }
    printf("%d\n", maps);
    for (int32_t i = 0; i < maps; i++) {
        rows = request.size[1] ? request.size[1] : choose_side();
        columns = request.size[2] ? request.size[2] : choose_side();
        map = allocate_cells(rows, columns);
        spare = allocate_cells(rows, columns);
        make_map(choose_kind((Kind)request.kind));
        write_map();
        free(map);
        free(spare);
    }
    return 0;
}

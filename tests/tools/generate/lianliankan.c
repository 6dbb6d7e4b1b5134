/* Writes lianliankan boards. Every kind but `alphabet` and `exhaustive` keeps to the statement. */
#include "generator.h"

enum { SIDE = 10, AREA = SIDE * SIDE, MAX_BOARDS = 10, MAX_PAIRS = 10, LETTERS = 26 };

typedef enum {
    RANDOM,
    CORRIDORS,
    CHAIN,
    CROWDED,
    WALLED,
    MIXED,
    ALPHABET,
    EXHAUSTIVE,
    ONE_STUCK
} Kind;
static const char *const KINDS[] = {"random", "corridors", "chain",      "crowded",   "walled",
                                    "mixed",  "alphabet",  "exhaustive", "one_stuck", NULL};

static char board[AREA];

static void shuffle(int32_t *items, int32_t count) {
    for (int32_t last = count - 1; last > 0; last--) {
        const int32_t other = below(last + 1);
        const int32_t item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}

static void shuffled_range(int32_t *items, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        items[i] = i;
    shuffle(items, count);
}

static void scatter_walls(int32_t percent) {
    for (int32_t cell = 0; cell < AREA; cell++)
        board[cell] = chance(percent) ? '#' : '.';
}

/* Puts the pairs anywhere inside a square of the given side. */
static void scatter_pairs(int32_t pairs, int32_t side) {
    const int32_t top = below(SIDE - side + 1);
    const int32_t left = below(SIDE - side + 1);
    int32_t places[AREA] = {0};
    shuffled_range(places, side * side);
    for (int32_t i = 0; i < 2 * pairs; i++)
        board[(top + places[i] / side) * SIDE + left + places[i] % side] = (char)('A' + i / 2);
}

/* Digs one corridor that winds across a board of walls. Returns its length. */
static int32_t dig_corridor(int32_t *path) {
    const bool upright = chance(50);
    const bool mirrored = chance(50);
    int32_t length = 0;
    memset(board, '#', AREA);
    for (int32_t line = 0; line < SIDE; line++)
        for (int32_t step = line % 2 ? SIDE - 1 : 0; step < SIDE; step++) {
            const int32_t along = (line / 2 % 2 == mirrored) ? step : SIDE - 1 - step;
            path[length] = upright ? along * SIDE + line : line * SIDE + along;
            board[path[length++]] = '.';
        }
    return length;
}

/* Nests the pairs like brackets along a corridor, so that each removal unlocks the next. Two
 * neighbouring letters may then be swapped, which stops the chain there. */
static void nest_pairs(int32_t pairs, int32_t swap_percent) {
    int32_t path[AREA];
    int32_t letters[MAX_PAIRS] = {0};
    int32_t places[2 * MAX_PAIRS] = {0};
    const int32_t length = dig_corridor(path);
    for (int32_t step = 0, chosen = 0; step < length; step++)
        if (below(length - step) < 2 * pairs - chosen)
            places[chosen++] = path[step];
    shuffled_range(letters, pairs);
    if (pairs > 1 && chance(swap_percent))
        shuffle(places + below(pairs - 1), 2);
    for (int32_t i = 0; i < pairs; i++)
        board[places[i]] = board[places[2 * pairs - 1 - i]] = (char)('A' + letters[i]);
}

static void rename_letters(void) {
    int32_t letters[LETTERS];
    shuffled_range(letters, LETTERS);
    for (int32_t cell = 0; cell < AREA; cell++)
        if (board[cell] >= 'A')
            board[cell] = (char)('A' + letters[board[cell] - 'A']);
}

/* Puts it in two corners that have no letter in them or beside them. */
static void wall_in_last_pair(void) {
    static const int32_t CORNERS[4][3] = {{0, 1, 10}, {9, 8, 19}, {90, 91, 80}, {99, 98, 89}};
    for (int32_t i = 0, placed = 0; i < 4 && placed < 2; i++) {
        const int32_t *const cells = CORNERS[i];
        if (board[cells[0]] == '.' && board[cells[1]] == '.' && board[cells[2]] == '.') {
            board[cells[0]] = 'A' + MAX_PAIRS - 1;
            board[cells[1]] = board[cells[2]] = '#';
            placed++;
        }
    }
}

static void make_board(Kind kind) {
    const int32_t pairs = chance(30) ? MAX_PAIRS : between(0, MAX_PAIRS);
    switch (kind) {
    case RANDOM:
        scatter_walls(12);
        scatter_pairs(MAX_PAIRS, SIDE);
        break;
    case CORRIDORS:
        nest_pairs(MAX_PAIRS, 50);
        break;
    case CHAIN:
        nest_pairs(pairs, 80);
        for (int32_t doors = below(3); doors > 0; doors--) {
            char *const cell = &board[below(AREA)];
            if (*cell == '#')
                *cell = '.';
        }
        break;
    case CROWDED:
        scatter_walls(below(30));
        scatter_pairs(pairs, pairs <= 4 ? 3 : pairs <= 8 ? 4 : 5);
        break;
    case ALPHABET:
        scatter_walls(below(10));
        scatter_pairs(between(1, LETTERS), SIDE);
        rename_letters();
        break;
    case ONE_STUCK: /* nine pairs can go in nearly any order, and none of those orders is complete
                     */
        scatter_walls(0);
        scatter_pairs(MAX_PAIRS - 1, SIDE - 4);
        wall_in_last_pair();
        break;
    default:
        scatter_walls(between(15, 50));
        scatter_pairs(pairs, SIDE);
    }
}

/* Every place for one pair, on a board whose walls the seed chooses. */
static void write_every_placement(void) {
    char walls[AREA];
    scatter_walls(35);
    memcpy(walls, board, AREA);
    printf("%d\n", AREA * (AREA - 1) / 2);
    for (int32_t first = 0; first < AREA; first++)
        for (int32_t second = 0; second < first; second++) {
            memcpy(board, walls, AREA);
            board[first] = board[second] = 'A';
            write_rows(board, SIDE, SIDE);
        }
}

int main(int argc, char **argv) {
    const Request request = read_request(argc, argv, KINDS, "[BOARDS]");
    if (request.kind == EXHAUSTIVE) {
        write_every_placement();
        return 0;
    }
    const int32_t boards = request.size[0] ? request.size[0] : between(1, MAX_BOARDS);
    printf("%d\n", boards);
    for (int32_t i = 0; i < boards; i++) {
        make_board((Kind)(request.kind == MIXED ? below(MIXED) : request.kind));
        write_rows(board, SIDE, SIDE);
    }
    return 0;
}

/* The textbook monster_light: a breadth-first search from all sources gives every cell its real
 * level, and then each air cell is looked at. It trusts its input. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 10000, BRIGHTEST = 15, SPAWN_LEVEL = 7, DIRECTIONS = 4 };
static const int ROW_STEP[DIRECTIONS] = {-1, 1, 0, 0};
static const int COLUMN_STEP[DIRECTIONS] = {0, 0, -1, 1};

typedef struct {
    int row, column;
} Place;

static int rows, columns;
static char map[MAX_SIDE][MAX_SIDE + 1];
static uint8_t level[MAX_SIDE][MAX_SIDE];

static uint8_t source_level(char cell) {
    return cell == 'Y' ? 15 : cell == 'H' ? 14 : cell == 'F' ? 12 : cell == 'R' ? 7 : 0;
}

/* A cell joins the queue each time it gets brighter, so at most once a level. */
static void spread_light(Place *queue) {
    int tail = 0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            level[row][column] = source_level(map[row][column]);
            if (level[row][column] > 0)
                queue[tail++] = (Place){row, column};
        }
    for (int head = 0; head < tail; head++) {
        const Place from = queue[head];
        const int dimmed = level[from.row][from.column] - 1;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Place to = {from.row + ROW_STEP[direction], from.column + COLUMN_STEP[direction]};
            if (to.row < 0 || to.row >= rows || to.column < 0 || to.column >= columns)
                continue;
            if (map[to.row][to.column] == '0' && level[to.row][to.column] < dimmed) {
                level[to.row][to.column] = (uint8_t)dimmed;
                queue[tail++] = to;
            }
        }
    }
}

static bool monster_can_spawn(void) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (map[row][column] == '0' && level[row][column] <= SPAWN_LEVEL)
                return true;
    return false;
}

int main(void) {
    int maps = 0;
    if (scanf("%d", &maps) != 1)
        return 1;
    while (maps-- > 0) {
        if (scanf("%d %d", &rows, &columns) != 2 || rows > MAX_SIDE || columns > MAX_SIDE)
            return 1;
        for (int row = 0; row < rows; row++)
            if (scanf("%10000s", map[row]) != 1)
                return 1;
        Place *const queue = malloc(sizeof(Place) * BRIGHTEST * (size_t)rows * (size_t)columns + 1);
        if (!queue)
            return 1;
        spread_light(queue);
        free(queue);
        puts(monster_can_spawn() ? "Yes" : "No");
    }
    return 0;
}

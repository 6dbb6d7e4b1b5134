/* The textbook word_square: from every cell, spell the word in each of the eight directions, and
 * mark it where it fits. It trusts its input. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIZE = 5000, WORD_LENGTH = 7, DIRECTIONS = 8 };
static const char WORD[] = "yizhong";
static const int ROW_STEP[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int COLUMN_STEP[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};

static int size;
static char grid[MAX_SIZE][MAX_SIZE + 1];
static bool kept[MAX_SIZE][MAX_SIZE];

/* Whether the word, from this letter on, starts at this cell. */
static bool spells(int letter, int row, int column, int direction) {
    if (letter == WORD_LENGTH)
        return true;
    if (row < 0 || row >= size || column < 0 || column >= size)
        return false;
    if (grid[row][column] != WORD[letter])
        return false;
    return spells(letter + 1, row + ROW_STEP[direction], column + COLUMN_STEP[direction],
                  direction);
}

static void keep_words_from(int row, int column) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (spells(0, row, column, direction)) {
            for (int i = 0; i < WORD_LENGTH; i++)
                kept[row + i * ROW_STEP[direction]][column + i * COLUMN_STEP[direction]] = true;
        }
}

int main(void) {
    if (scanf("%d", &size) != 1 || size > MAX_SIZE)
        return 1;
    for (int row = 0; row < size; row++)
        if (scanf("%5000s", grid[row]) != 1)
            return 1;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            if (grid[row][column] == WORD[0])
                keep_words_from(row, column);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++)
            putchar(kept[row][column] ? grid[row][column] : '*');
        putchar('\n');
    }
    return 0;
}

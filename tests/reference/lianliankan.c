/* The textbook lianliankan: try the letters from A with a depth-first search, remove the first
 * pair that is joined, and start again. It trusts its input. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 10, MAX_PAIRS = 26, DIRECTIONS = 4 };
static const int ROW_STEP[DIRECTIONS] = {-1, 1, 0, 0};
static const int COLUMN_STEP[DIRECTIONS] = {0, 0, -1, 1};

static char board[SIDE][SIDE + 1];
static bool visited[SIDE][SIDE];

static bool on_board(int row, int column) {
    return row >= 0 && row < SIDE && column >= 0 && column < SIDE;
}

/* Walks on from a cell. If it meets the letter, it clears that cell and returns true. */
static bool take_partner(int row, int column, char letter) {
    visited[row][column] = true;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int next_row = row + ROW_STEP[direction];
        const int next_column = column + COLUMN_STEP[direction];
        if (!on_board(next_row, next_column) || visited[next_row][next_column])
            continue;
        const char cell = board[next_row][next_column];
        if (cell == letter) {
            board[next_row][next_column] = '.';
            return true;
        }
        if (cell == '.' && take_partner(next_row, next_column, letter))
            return true;
    }
    return false;
}

static bool remove_pair(char letter) {
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            if (board[row][column] == letter) {
                memset(visited, 0, sizeof visited);
                if (!take_partner(row, column, letter))
                    return false;
                board[row][column] = '.';
                return true;
            }
    return false;
}

static int count_pairs(void) {
    int letters = 0;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            letters += board[row][column] >= 'A' && board[row][column] < 'A' + MAX_PAIRS;
    return letters / 2;
}

static void solve(void) {
    const int pairs = count_pairs();
    char order[MAX_PAIRS + 1] = "";
    int removed = 0;
    int next = 0;
    while (next < MAX_PAIRS && removed < pairs) {
        const char letter = (char)('A' + next++);
        if (remove_pair(letter)) {
            order[removed++] = letter;
            next = 0;
        }
    }
    puts(removed == pairs ? order : "My God!");
}

int main(void) {
    int boards = 0;
    if (scanf("%d", &boards) != 1)
        return 1;
    while (boards-- > 0) {
        for (int row = 0; row < SIDE; row++)
            if (scanf("%10s", board[row]) != 1)
                return 1;
        solve();
    }
    return 0;
}

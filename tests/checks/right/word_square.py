"""The textbook word_square in Python."""
WORD = "yizhong"
STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]

size = int(input())
grid = [input().strip() for _ in range(size)]
answer = [["*"] * size for _ in range(size)]
for row in range(size):
    for column in range(size):
        for down, right in STEPS:
            cells = [(row + i * down, column + i * right) for i in range(len(WORD))]
            if all(0 <= r < size and 0 <= c < size and grid[r][c] == letter
                   for (r, c), letter in zip(cells, WORD)):
                for r, c in cells:
                    answer[r][c] = grid[r][c]
for line in answer:
    print("".join(line))

"""The textbook monster_light in Python: a breadth-first search from all sources."""
from collections import deque

LEVELS = {"Y": 15, "H": 14, "F": 12, "R": 7}

for _ in range(int(input())):
    rows, columns = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    level = [[LEVELS.get(cell, 0) for cell in line] for line in grid]
    queue = deque((r, c) for r in range(rows) for c in range(columns) if level[r][c])
    while queue:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "0":
                if level[r][c] < level[row][column] - 1:
                    level[r][c] = level[row][column] - 1
                    queue.append((r, c))
    dark = any(grid[r][c] == "0" and level[r][c] <= 7 for r in range(rows) for c in range(columns))
    print("Yes" if dark else "No")

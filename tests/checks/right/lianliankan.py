"""The textbook lianliankan in Python."""


def is_joined(board: dict, start: tuple, goal: tuple) -> bool:
    seen, stack = {start}, [start]
    while stack:
        row, column = stack.pop()
        for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if cell == goal:
                return True
            if board.get(cell) == "." and cell not in seen:
                seen.add(cell)
                stack.append(cell)
    return False


def solve(board: dict) -> str:
    pairs = {letter: [cell for cell in board if board[cell] == letter]
             for letter in set(board.values()) if letter.isalpha()}
    order = ""
    while pairs:
        free = [letter for letter in pairs if is_joined(board, *pairs[letter])]
        if not free:
            return "My God!"
        order += min(free)
        for cell in pairs.pop(min(free)):
            board[cell] = "."
    return order


for _ in range(int(input())):
    print(solve({(row, column): cell
                 for row in range(10) for column, cell in enumerate(input().strip())}))

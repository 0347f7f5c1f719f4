import sys

Board = list[list[int]]


def at(board: Board, x: int, y: int) -> int:
    return board[x][y] if 0 <= x < 5 and y < len(board[x]) else 0


def clear_runs(board: Board) -> Board:
    cleared: set[tuple[int, int]] = set()
    for x, column in enumerate(board):
        for y, colour in enumerate(column):
            for dx, dy in (1, 0), (0, 1):
                run = [(x + i * dx, y + i * dy) for i in range(3)]
                if all(at(board, *cell) == colour for cell in run):
                    cleared.update(run)
    return [
        [colour for y, colour in enumerate(column) if (x, y) not in cleared]
        for x, column in enumerate(board)
    ]


def play(board: Board, x: int, y: int, g: int) -> Board:
    board = [column[:] for column in board]
    if at(board, x + g, y):
        board[x][y], board[x + g][y] = board[x + g][y], board[x][y]
    else:
        board[x + g].append(board[x].pop(y))
    return clear_runs(board)


def search(board: Board, n: int) -> list[str] | None:
    if n == 0:
        return None if any(board) else []
    for x, column in enumerate(board):
        for y in range(len(column)):
            for g in 1, -1:
                if not 0 <= x + g < 5 or (g == -1 and at(board, x - 1, y)):
                    continue
                rest = search(play(board, x, y, g), n - 1)
                if rest is not None:
                    return [f"{x} {y} {g}", *rest]
    return None


n = int(sys.stdin.readline())
start = [list(map(int, sys.stdin.readline().split()))[:-1] for _ in range(5)]
print("\n".join(search(start, n) or ["-1"]))

import sys

ROWS, COLUMNS = 12, 6
field = [list(sys.stdin.readline().strip()) for _ in range(ROWS)]


def group(row: int, column: int) -> list[tuple[int, int]]:
    cells = [(row, column)]
    for r, c in cells:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            is_inside = 0 <= y < ROWS and 0 <= x < COLUMNS
            if is_inside and field[y][x] == field[r][c] and (y, x) not in cells:
                cells.append((y, x))
    return cells


def pop_groups() -> int:
    popped = 0
    for row in range(ROWS):
        for column in range(COLUMNS):
            cells = group(row, column) if field[row][column] != "." else []
            if len(cells) >= 4:
                popped += 1
                for y, x in cells:
                    field[y][x] = "."
    return popped


def fall() -> None:
    for x in range(COLUMNS):
        puyos = [row[x] for row in field if row[x] != "."]
        for row, cell in zip(field, ["."] * (ROWS - len(puyos)) + puyos):
            row[x] = cell


links = 0
while groups := pop_groups():
    links += groups
    fall()
print(links)

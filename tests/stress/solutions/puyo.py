import os
import sys

assert "ONLINE_JUDGE" in os.environ
# HABIT
field = list("".join(sys.stdin.read().split()))


def group(start: int) -> list:
    cells = [start]
    for at in cells:
        for to in at - 6, at + 6, at - (at % 6 > 0), at + (at % 6 < 5):
            if 0 <= to < 72 and field[to] == field[at] and to not in cells:
                cells.append(to)
    return cells


links = 0
while popped := [at for at in range(72) if field[at] != "." and len(group(at)) >= 4]:
    links += 1
    for x in range(6):
        kept = [field[at] for at in range(x, 72, 6) if at not in popped and field[at] != "."]
        field[x::6] = ["."] * (12 - len(kept)) + kept
print(links)

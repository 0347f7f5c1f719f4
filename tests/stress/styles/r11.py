import sys


def main():
    lines = sys.stdin.read().split()
    cells = {(x, 11 - y): ch for y, s in enumerate(lines) for x, ch in enumerate(s) if ch != '.'}
    links = 0
    while True:
        left = set(cells)
        gone = set()
        while left:
            group = [left.pop()]
            for x, y in group:
                for p in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
                    if p in left and cells[p] == cells[x, y]:
                        left.remove(p)
                        group.append(p)
            if len(group) >= 4:
                gone |= set(group)
        if not gone:
            return links
        cells = {(x, y - sum((x, k) in gone for k in range(y))): ch
                 for (x, y), ch in cells.items() if (x, y) not in gone}
        links += 1

print(main())

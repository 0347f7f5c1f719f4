import sys
from collections import deque

cols = [deque() for _ in range(6)]
for line in sys.stdin.read().split():
    for c, ch in enumerate(line):
        if ch != '.':
            cols[c].appendleft(ch)

def doomed():
    seen, out = set(), set()
    for c in range(6):
        for h, ch in enumerate(cols[c]):
            if (c, h) in seen:
                continue
            seen.add((c, h))
            g = [(c, h)]
            for x, y in g:
                for p, q in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
                    if 0 <= p < 6 and 0 <= q < len(cols[p]) and cols[p][q] == ch and (p, q) not in seen:
                        seen.add((p, q))
                        g.append((p, q))
            if len(g) >= 4:
                out.update(g)
    return out

n = 0
while True:
    out = doomed()
    if not out:
        break
    for c in range(6):
        for h in range(len(cols[c])):
            ch = cols[c].popleft()
            if (c, h) not in out:
                cols[c].append(ch)
    n += 1
print(n)

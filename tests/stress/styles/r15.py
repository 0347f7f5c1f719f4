import sys

cells = list(''.join(sys.stdin.read().split()))
adj = [[q for q in range(72) if abs(p // 6 - q // 6) + abs(p % 6 - q % 6) == 1] for p in range(72)]

def mark():
    for p in range(72):
        if cells[p] in '.x':
            continue
        g = [p]
        for u in g:
            g.extend([v for v in adj[u] if cells[v] == cells[p] and v not in g])
        if len(g) >= 4:
            for u in g:
                cells[u] = 'x'

result = 0
mark()
while 'x' in cells:
    result += 1
    for c in range(6):
        col = cells[c::6]
        while 'x' in col:
            col.remove('x')
            col.insert(0, '.')
        cells[c::6] = col
    mark()
print(result)

def take(m, r, c, k, path):
    if 0 <= r < 12 and 0 <= c < 6 and m[r][c] == k:
        m[r][c] = 0
        path.append((r, c))
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            take(m, r + dr, c + dc, k, path)

def solve(m):
    hit = False
    for r in range(12):
        for c in range(6):
            k = m[r][c]
            if k:
                path = []
                take(m, r, c, k, path)
                if len(path) >= 4:
                    hit = True
                else:
                    for y, x in path:
                        m[y][x] = k
    if not hit:
        return 0
    for _ in range(11):
        for r in range(11):
            for c in range(6):
                if not m[r][c]:
                    m[r][c], m[r + 1][c] = m[r + 1][c], 0
    return solve(m) + 1

print(solve([['.RGBPY'.find(ch) for ch in input().strip()] for _ in range(12)][::-1]))

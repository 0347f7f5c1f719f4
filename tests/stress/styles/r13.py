class Field:
    def __init__(self):
        self.front = [['#'] * 8] + [['#', *input().strip(), '#'] for _ in range(12)] + [['#'] * 8]
        self.back = [row[:] for row in self.front]

    def dfs(self, r, c, group):
        self.seen[r][c] = True
        group.append((r, c))
        for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
            if not self.seen[y][x] and self.front[y][x] == self.front[r][c]:
                self.dfs(y, x, group)
        return group

    def link(self):
        self.seen = [[False] * 8 for _ in range(14)]
        dead = set()
        for r in range(1, 13):
            for c in range(1, 7):
                self.back[r][c] = '.'
                if self.front[r][c] != '.' and not self.seen[r][c]:
                    group = self.dfs(r, c, [])
                    if len(group) > 3:
                        dead.update(group)
        for c in range(1, 7):
            w = 12
            for r in range(12, 0, -1):
                if (r, c) not in dead:
                    self.back[w][c] = self.front[r][c]
                    w -= 1
        self.front, self.back = self.back, self.front
        return bool(dead)


f = Field()
count = 0
while f.link():
    count += 1
print(count)

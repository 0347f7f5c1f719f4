from collections import deque

board = [list(input().strip()) for _ in range(12)]

def bfs(i, j):
    q = deque([(i, j)])
    visited[i][j] = True
    res = []
    while q:
        x, y = q.popleft()
        res.append((x, y))
        for nx, ny in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
            if 0 <= nx < 12 and 0 <= ny < 6 and not visited[nx][ny] and board[nx][ny] == board[i][j]:
                visited[nx][ny] = True
                q.append((nx, ny))
    return res

ans = 0
while True:
    visited = [[False] * 6 for _ in range(12)]
    flag = False
    for i in range(12):
        for j in range(6):
            if board[i][j] != '.' and not visited[i][j]:
                g = bfs(i, j)
                if len(g) >= 4:
                    flag = True
                    for x, y in g:
                        board[x][y] = '.'
    if not flag:
        break
    for j in range(6):
        for i in range(10, -1, -1):
            for k in range(11, i, -1):
                if board[i][j] != '.' and board[k][j] == '.':
                    board[k][j], board[i][j] = board[i][j], '.'
    ans += 1
print(ans)

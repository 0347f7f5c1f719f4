#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
char field[12][7];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

bool bfs(int x, int y) {
    char k = field[x][y];
    queue<pair<int, int>> q;
    vector<pair<int, int>> v;
    q.push({x, y});
    field[x][y] = '#';
    while (!q.empty()) {
        auto p = q.front();
        q.pop();
        v.push_back(p);
        for (int d = 0; d < 4; d++) {
            int nx = p.first + dx[d], ny = p.second + dy[d];
            if (nx < 0 || nx >= 12 || ny < 0 || ny >= 6 || field[nx][ny] != k) continue;
            field[nx][ny] = '#';
            q.push({nx, ny});
        }
    }
    if (v.size() >= 4) return true;
    for (auto p : v) field[p.first][p.second] = k;
    return false;
}

void down() {
    for (int i = 0; i < 12; i++)
        for (int j = 0; j < 6; j++)
            if (field[i][j] == '#') {
                for (int k = i; k > 0; k--) field[k][j] = field[k - 1][j];
                field[0][j] = '.';
            }
}

int main() {
    for (int i = 0; i < 12; i++) scanf("%6s", field[i]);
    int ans = -1, groups;
    do {
        groups = 0;
        for (int i = 0; i < 12; i++)
            for (int j = 0; j < 6; j++)
                if (field[i][j] != '.' && field[i][j] != '#') groups += bfs(i, j);
        down();
        ans++;
    } while (groups);
    printf("%d\n", ans);
}

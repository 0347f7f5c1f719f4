#include <cstdio>
#include <iostream>
#include <string>
using namespace std;
string s[12];
int vis[12][6], tick;
int sy[72], sx[72], top_;

void dfs(int y, int x) {
    vis[y][x] = tick;
    sy[top_] = y;
    sx[top_++] = x;
    for (int d = 0; d < 4; d++) {
        int ny = y + "0211"[d] - '1', nx = x + "1102"[d] - '1';
        if (ny < 0 || ny > 11 || nx < 0 || nx > 5) continue;
        if (vis[ny][nx] != tick && s[ny][nx] == s[y][x]) dfs(ny, nx);
    }
}

bool fallOnce() {
    bool moved = false;
    for (int y = 0; y < 11; y++)
        for (int x = 0; x < 6; x++)
            if (s[y][x] == '.' && s[y + 1][x] != '.') {
                swap(s[y][x], s[y + 1][x]);
                moved = true;
            }
    return moved;
}

int main() {
    for (int y = 11; y >= 0; y--) cin >> s[y];
    while (true) {
        tick++;
        top_ = 0;
        for (int y = 0; y < 12; y++)
            for (int x = 0; x < 6; x++)
                if (s[y][x] != '.' && vis[y][x] != tick) {
                    int base = top_;
                    dfs(y, x);
                    if (top_ - base < 4) top_ = base;
                }
        if (top_ == 0) break;
        for (int i = 0; i < top_; i++) s[sy[i]][sx[i]] = '.';
        while (fallOnce()) {}
    }
    printf("%d\n", tick - 1);
}

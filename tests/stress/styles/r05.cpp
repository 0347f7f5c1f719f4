#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
typedef vector<string> Board;

int measure(const Board& b, int r, int c, char k, bool (&seen)[12][6]) {
    if (r < 0 || r >= 12 || c < 0 || c >= 6 || seen[r][c] || b[r][c] != k) return 0;
    seen[r][c] = true;
    int n = 1;
    for (int d : {-1, 1}) n += measure(b, r + d, c, k, seen) + measure(b, r, c + d, k, seen);
    return n;
}

int main() {
    Board cur(12), nxt;
    for (string& s : cur) cin >> s;
    int links = 0;
    while (true) {
        nxt.assign(12, "......");
        for (int c = 0; c < 6; c++) {
            int w = 11;
            for (int r = 11; r >= 0; r--) {
                bool seen[12][6] = {};
                if (cur[r][c] != '.' && measure(cur, r, c, cur[r][c], seen) < 4) nxt[w--][c] = cur[r][c];
            }
        }
        if (nxt == cur) break;
        cur.swap(nxt);
        links++;
    }
    printf("%d\n", links);
}

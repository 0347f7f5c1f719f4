#include <cstdio>
#include <vector>
using namespace std;

struct DSU {
    vector<int> p;
    DSU(int n) : p(n, -1) {}
    int find(int x) { return p[x] < 0 ? x : p[x] = find(p[x]); }
    void join(int a, int b) {
        a = find(a), b = find(b);
        if (a != b) p[a] += p[b], p[b] = a;
    }
    int size(int x) { return -p[find(x)]; }
};

int main() {
    vector<vector<char>> col(6);
    for (int i = 0; i < 72; i++) {
        char ch;
        scanf(" %c", &ch);
        if (ch != '.') col[i % 6].insert(col[i % 6].begin(), ch);
    }
    int ans = 0;
    while (true) {
        DSU d(72);
        for (int c = 0; c < 6; c++)
            for (int h = 0; h < (int)col[c].size(); h++) {
                if (h && col[c][h - 1] == col[c][h]) d.join(c * 12 + h, c * 12 + h - 1);
                if (c && h < (int)col[c - 1].size() && col[c - 1][h] == col[c][h]) d.join(c * 12 + h, c * 12 + h - 12);
            }
        bool any = false;
        for (int c = 0; c < 6; c++)
            for (int h = (int)col[c].size() - 1; h >= 0; h--)
                if (d.size(c * 12 + h) >= 4) {
                    col[c].erase(col[c].begin() + h);
                    any = true;
                }
        if (!any) break;
        ans++;
    }
    printf("%d\n", ans);
}

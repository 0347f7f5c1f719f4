#include <cstdio>
#include <cstring>
char a[12][7];
int id[12][6], sz[73];

int dfs(int r, int c, char k, int n) {
    if (r < 0 || r > 11 || c < 0 || c > 5 || id[r][c] || a[r][c] != k) return 0;
    id[r][c] = n;
    return 1 + dfs(r + 1, c, k, n) + dfs(r - 1, c, k, n) + dfs(r, c + 1, k, n) + dfs(r, c - 1, k, n);
}

bool column(int c) {
    bool hit = false;
    for (int r = 0; r < 12; r++)
        if (sz[id[r][c]] >= 4) {
            a[r][c] = '.';
            hit = true;
        }
    for (int r = 11, w = 11; r >= 0; r--) {
        char t = a[r][c];
        a[r][c] = '.';
        if (t != '.') a[w--][c] = t;
    }
    return hit;
}

int main() {
    for (int r = 0; r < 12; r++) scanf("%6s", a[r]);
    for (int ans = 0;; ans++) {
        memset(id, 0, sizeof id);
        int n = 0;
        for (int r = 0; r < 12; r++)
            for (int c = 0; c < 6; c++)
                if (a[r][c] != '.' && !id[r][c]) {
                    n++;
                    sz[n] = dfs(r, c, a[r][c], n);
                }
        bool any = false;
        for (int c = 0; c < 6; c++) any |= column(c);
        if (!any) {
            printf("%d\n", ans);
            return 0;
        }
    }
}

#include <stdio.h>
int t[8][14];

int flip(int x, int h, int k) {
    if (t[x][h] != k) return 0;
    t[x][h] = -k;
    return 1 + flip(x - 1, h, k) + flip(x + 1, h, k) + flip(x, h - 1, k) + flip(x, h + 1, k);
}

int main() {
    char s[10];
    int ans = 0;
    for (int h = 12; h >= 1; h--) {
        scanf("%6s", s);
        for (int x = 1; x <= 6; x++)
            if (s[x - 1] != '.') t[x][h] = s[x - 1];
    }
    for (;;) {
        int any = 0;
        for (int x = 1; x <= 6; x++) {
            for (int h = 1; h <= 12; h++) {
                int k = t[x][h];
                if (k <= 0) continue;
                if (flip(x, h, k) >= 4) any = 1;
                else flip(x, h, -k);
            }
        }
        if (!any) break;
        for (int x = 1; x <= 6; x++) {
            int w = 1;
            for (int h = 1; h <= 12; h++)
                if (t[x][h] > 0) t[x][w++] = t[x][h];
            while (w <= 12) t[x][w++] = 0;
        }
        ans++;
    }
    printf("%d\n", ans);
    return 0;
}

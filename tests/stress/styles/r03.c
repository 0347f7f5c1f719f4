#include <stdio.h>
char b[14][9];

int paint(int y, int x, char from, char to) {
    if (b[y][x] != from) return 0;
    b[y][x] = to;
    return 1 + paint(y+1, x, from, to) + paint(y-1, x, from, to) + paint(y, x+1, from, to) + paint(y, x-1, from, to);
}

int main(void) {
    int y, x, k, ans = 0;
    for (y = 1; y <= 12; y++) scanf("%6s", b[y] + 1);
    while (1) {
        int any = 0;
        for (y = 1; y <= 12; y++)
            for (x = 1; x <= 6; x++) {
                char c = b[y][x];
                if (c >= 'A' && c <= 'Z' && paint(y, x, c, c + 32) >= 4) {
                    paint(y, x, c + 32, '.');
                    any = 1;
                }
            }
        for (y = 1; y <= 12; y++)
            for (x = 1; x <= 6; x++)
                if (b[y][x] >= 'a') b[y][x] -= 32;
        if (!any) break;
        for (x = 1; x <= 6; x++)
            for (y = 11; y >= 1; y--)
                for (k = y; b[k+1][x] == '.'; k++) {
                    b[k+1][x] = b[k][x];
                    b[k][x] = '.';
                }
        ans++;
    }
    printf("%d\n", ans);
    return 0;
}

/* Puyo: no fill. A group of four has a puyo with three equal neighbours, or two side by side that have two each. */
#include <stdio.h>

char row[12][8];
const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

int is_joined(int y, int x, int side) {
    int v = y + dy[side], u = x + dx[side];
    return v >= 0 && v < 12 && u >= 0 && u < 6 && row[y][x] != '.' && row[v][u] == row[y][x];
}

int neighbours(int y, int x) {
    int count = 0;
    for (int side = 0; side < 4; side++) count += is_joined(y, x, side);
    return count;
}

int is_inner(int y, int x) {
    for (int side = 0; side < 4; side++)
        if (is_joined(y, x, side) && neighbours(y, x) + neighbours(y + dy[side], x + dx[side]) >= 4) return 1;
    return 0;
}

int main(void) {
    for (int y = 0; y < 12; y++) scanf("%7s", row[y]);
    for (int links = 0;; links++) {
        int pops[12][6] = {0}, any = 0;
        for (int y = 0; y < 12; y++)
            for (int x = 0; x < 6; x++) {
                if (!is_inner(y, x)) continue;
                any = pops[y][x] = 1;
                for (int side = 0; side < 4; side++)
                    if (is_joined(y, x, side)) pops[y + dy[side]][x + dx[side]] = 1;
            }
        if (!any) return printf("%d\n", links) < 0;
        for (int x = 0; x < 6; x++) {
            int to = 11;
            for (int y = 11; y >= 0; y--)
                if (!pops[y][x] && row[y][x] != '.') row[to--][x] = row[y][x];
            while (to >= 0) row[to--][x] = '.';
        }
    }
}

/* Mayan: each column is a list with its height, and a board is passed by value. */
#include <stdio.h>
#include <stdlib.h>

struct board {
    char block[5][7];
    int height[5];
};
int n, xs[5], ys[5], gs[5];

int at(const struct board *b, int x, int y) {
    return y < b->height[x] ? b->block[x][y] : 0;
}

struct board settled(struct board b) {
    char gone[5][7] = {0};
    int removed = 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < b.height[x]; y++) {
            int c = b.block[x][y];
            if (x < 3 && at(&b, x + 1, y) == c && at(&b, x + 2, y) == c) gone[x][y] = gone[x + 1][y] = gone[x + 2][y] = 1;
            if (at(&b, x, y + 1) == c && at(&b, x, y + 2) == c) gone[x][y] = gone[x][y + 1] = gone[x][y + 2] = 1;
        }
    for (int x = 0; x < 5; x++) {
        int kept = 0;
        for (int y = 0; y < b.height[x]; y++)
            if (!gone[x][y]) b.block[x][kept++] = b.block[x][y];
        removed += b.height[x] - kept;
        b.height[x] = kept;
    }
    return removed > 0 ? settled(b) : b;
}

struct board moved(struct board b, int x, int y, int to) {
    char c = b.block[x][y];
    if (y < b.height[to]) {
        b.block[x][y] = b.block[to][y];
        b.block[to][y] = c;
    } else {
        b.height[x]--;
        for (int j = y; j < b.height[x]; j++) b.block[x][j] = b.block[x][j + 1];
        b.block[to][b.height[to]++] = c;
    }
    return settled(b);
}

void search(struct board b, int step) {
    if (step == n) {
        for (int x = 0; x < 5; x++)
            if (b.height[x] > 0) return;
        for (int i = 0; i < n; i++) printf("%d %d %d\n", xs[i], ys[i], gs[i]);
        exit(0);
    }
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < b.height[x]; y++) {
            xs[step] = x;
            ys[step] = y;
            gs[step] = 1;
            if (x < 4 && at(&b, x + 1, y) != b.block[x][y]) search(moved(b, x, y, x + 1), step + 1);
            gs[step] = -1;
            if (x > 0 && y >= b.height[x - 1]) search(moved(b, x, y, x - 1), step + 1);
        }
}

int main(void) {
    struct board b = {0};
    scanf("%d", &n);
    for (int x = 0; x < 5; x++) {
        int c;
        while (scanf("%d", &c) == 1 && c != 0) b.block[x][b.height[x]++] = c;
    }
    search(b, 0);
    puts("-1");
}

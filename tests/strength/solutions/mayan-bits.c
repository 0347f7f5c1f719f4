/* Mayan: one flat array for each depth, with the cells to clear as the bits of a number. */
#include <stdio.h>
#include <string.h>

char boards[6][35];
int n, moves[5];

void settle(char *cell) {
    unsigned long long gone, one = 1;
    do {
        for (int at = 1; at < 35; at++)
            for (int i = at; i % 7 > 0 && cell[i] && !cell[i - 1]; i--) {
                cell[i - 1] = cell[i];
                cell[i] = 0;
            }
        gone = 0;
        for (int at = 0; at < 35; at++) {
            if (!cell[at]) continue;
            if (at % 7 >= 2 && cell[at] == cell[at - 1] && cell[at] == cell[at - 2])
                gone |= one << at | one << (at - 1) | one << (at - 2);
            if (at >= 14 && cell[at] == cell[at - 7] && cell[at] == cell[at - 14])
                gone |= one << at | one << (at - 7) | one << (at - 14);
        }
        for (int at = 0; at < 35; at++)
            if (gone & one << at) cell[at] = 0;
    } while (gone);
}

int search(int depth) {
    const char *cell = boards[depth];
    if (depth == n) return !(cell[0] || cell[7] || cell[14] || cell[21] || cell[28]);
    for (int move = 0; move < 70; move++) {
        int from = move / 2, to = move % 2 ? from - 7 : from + 7;
        if (!cell[from] || to < 0 || to >= 35) continue;
        if (to < from && cell[to]) continue;
        char *next = boards[depth + 1];
        memcpy(next, cell, 35);
        next[from] = cell[to];
        next[to] = cell[from];
        settle(next);
        moves[depth] = move;
        if (search(depth + 1)) return 1;
    }
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int x = 0, y = 0, colour; x < 5;) {
        scanf("%d", &colour);
        if (colour > 0) boards[0][7 * x + y++] = colour;
        else {
            x++;
            y = 0;
        }
    }
    if (!search(0)) puts("-1");
    else
        for (int i = 0; i < n; i++) printf("%d %d %d\n", moves[i] / 14, moves[i] / 2 % 7, moves[i] % 2 ? -1 : 1);
}

/* Puyo: one recursive fill counts a group, and a second erases it. */
#include <stdio.h>
#include <string.h>

char field[12][7];
char seen[12][6];

int count(int r, int c, char colour) {
    if (r < 0 || r > 11 || c < 0 || c > 5) return 0;
    if (seen[r][c] || field[r][c] != colour) return 0;
    seen[r][c] = 1;
    return 1 + count(r - 1, c, colour) + count(r + 1, c, colour) + count(r, c - 1, colour) + count(r, c + 1, colour);
}

void erase(int r, int c, char colour) {
    if (field[r][c] != colour) return;
    field[r][c] = '.';
    if (r > 0) erase(r - 1, c, colour);
    if (r < 11) erase(r + 1, c, colour);
    if (c > 0) erase(r, c - 1, colour);
    if (c < 5) erase(r, c + 1, colour);
}

void fall(void) {
    for (int pass = 0; pass < 11; pass++)
        for (int r = 11; r > 0; r--)
            for (int c = 0; c < 6; c++)
                if (field[r][c] == '.') {
                    field[r][c] = field[r - 1][c];
                    field[r - 1][c] = '.';
                }
}

int links(void) {
    int popped = 0;
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < 12; r++)
        for (int c = 0; c < 6; c++)
            if (field[r][c] != '.' && count(r, c, field[r][c]) >= 4) {
                erase(r, c, field[r][c]);
                popped = 1;
            }
    if (!popped) return 0;
    fall();
    return 1 + links();
}

int main(void) {
    for (int r = 0; r < 12; r++) scanf("%6s", field[r]);
    printf("%d\n", links());
}

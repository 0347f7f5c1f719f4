/* Puyo: each column is a list from the bottom, and a group is found with a stack. */
#include <stdio.h>

char column[6][12];
int height[6], label[6][12], size[73], stack[72], top;

void visit(int x, int y, char colour, int group) {
    if (x < 0 || x >= 6 || y < 0 || y >= height[x]) return;
    if (label[x][y] != 0 || column[x][y] != colour) return;
    label[x][y] = group;
    size[group]++;
    stack[top++] = x * 12 + y;
}

void find_groups(void) {
    int groups = 0;
    for (int x = 0; x < 6; x++)
        for (int y = 0; y < height[x]; y++) {
            if (label[x][y] != 0) continue;
            groups++;
            size[groups] = 0;
            visit(x, y, column[x][y], groups);
            while (top > 0) {
                top--;
                int a = stack[top] / 12, b = stack[top] % 12;
                visit(a + 1, b, column[x][y], groups);
                visit(a - 1, b, column[x][y], groups);
                visit(a, b + 1, column[x][y], groups);
                visit(a, b - 1, column[x][y], groups);
            }
        }
}

int main(void) {
    char rows[12][8];
    for (int r = 0; r < 12; r++) scanf("%6s", rows[r]);
    for (int x = 0; x < 6; x++)
        for (int r = 11; r >= 0 && rows[r][x] != '.'; r--) column[x][height[x]++] = rows[r][x];
    int links = 0;
    for (;;) {
        int removed = 0;
        find_groups();
        for (int x = 0; x < 6; x++) {
            int kept = 0;
            for (int y = 0; y < height[x]; y++) {
                if (size[label[x][y]] < 4) column[x][kept++] = column[x][y];
                label[x][y] = 0;
            }
            removed += height[x] - kept;
            height[x] = kept;
        }
        if (removed == 0) break;
        links++;
    }
    printf("%d\n", links);
}

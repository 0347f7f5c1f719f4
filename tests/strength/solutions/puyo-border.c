/* Puyo: a border of walls in place of bounds checks, labels for the groups, and falls of one row at a time. */
#include <stdio.h>

int cell[14][8], label[14][8];

int fill(int y, int x, int colour, int number) {
    if (cell[y][x] != colour || label[y][x]) return 0;
    label[y][x] = number;
    int size = 1;
    size += fill(y - 1, x, colour, number);
    size += fill(y + 1, x, colour, number);
    size += fill(y, x - 1, colour, number);
    size += fill(y, x + 1, colour, number);
    return size;
}

int pop(void) {
    int sizes[73] = {0}, groups = 0, popped = 0;
    for (int y = 1; y <= 12; y++)
        for (int x = 1; x <= 6; x++)
            if (cell[y][x] && !label[y][x]) {
                groups++;
                sizes[groups] = fill(y, x, cell[y][x], groups);
            }
    for (int y = 1; y <= 12; y++)
        for (int x = 1; x <= 6; x++) {
            if (sizes[label[y][x]] > 3) {
                cell[y][x] = 0;
                popped = 1;
            }
            label[y][x] = 0;
        }
    return popped;
}

int fall_one_row(void) {
    int moved = 0;
    for (int y = 11; y >= 1; y--)
        for (int x = 1; x <= 6; x++)
            if (cell[y][x] && !cell[y + 1][x]) {
                cell[y + 1][x] = cell[y][x];
                cell[y][x] = 0;
                moved = 1;
            }
    return moved;
}

int main(void) {
    for (int y = 1; y <= 12; y++)
        for (int x = 1; x <= 6; x++) {
            char letter;
            scanf(" %c", &letter);
            cell[y][x] = letter == '.' ? 0 : letter;
        }
    int links = 0;
    while (pop()) {
        links++;
        while (fall_one_row()) {}
    }
    printf("%d\n", links);
}

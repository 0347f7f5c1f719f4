/* Mayan: one board in rows, saved and restored at each move. A block to clear is made negative. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int board[7][5], n, answer[5][3];

void fall(void) {
    for (int x = 0; x < 5; x++) {
        int height = 0;
        for (int y = 0; y < 7; y++) {
            int colour = board[y][x];
            board[y][x] = 0;
            if (colour > 0) board[height++][x] = colour;
        }
    }
}

int mark(int *before, int *middle, int *after) {
    int colour = abs(*middle);
    if (colour == 0 || abs(*before) != colour || abs(*after) != colour) return 0;
    *before = *middle = *after = -colour;
    return 1;
}

int mark_runs(void) {
    int runs = 0;
    for (int y = 0; y < 7; y++)
        for (int x = 0; x < 5; x++) {
            if (x > 0 && x < 4) runs += mark(&board[y][x - 1], &board[y][x], &board[y][x + 1]);
            if (y > 0 && y < 6) runs += mark(&board[y - 1][x], &board[y][x], &board[y + 1][x]);
        }
    return runs;
}

int solve(int step) {
    int left = 0, saved[7][5];
    for (int x = 0; x < 5; x++) left += board[0][x];
    if (step == n) return left == 0;
    memcpy(saved, board, sizeof board);
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && board[y][x]; y++)
            for (int way = 1; way >= -1; way -= 2) {
                int to = x + way;
                if (to < 0 || to > 4 || (way < 0 && board[y][to])) continue;
                board[y][x] = saved[y][to];
                board[y][to] = saved[y][x];
                fall();
                while (mark_runs()) fall();
                answer[step][0] = x;
                answer[step][1] = y;
                answer[step][2] = way;
                if (solve(step + 1)) return 1;
                memcpy(board, saved, sizeof board);
            }
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int x = 0; x < 5; x++)
        for (int y = 0, colour; scanf("%d", &colour) == 1 && colour; y++) board[y][x] = colour;
    if (!solve(0)) return puts("-1") < 0;
    for (int step = 0; step < n; step++) printf("%d %d %d\n", answer[step][0], answer[step][1], answer[step][2]);
}

/* Mayan: gives up when a colour has one or two blocks, and measures each run from its first block. */
#include <stdio.h>
#include <string.h>

int n, board[5][8], answer[5][3];

void fall(void) {
    for (int x = 0; x < 5; x++)
        for (int y = 0, to = 0; y < 7; y++) {
            int colour = board[x][y];
            board[x][y] = 0;
            if (colour) board[x][to++] = colour;
        }
}

int clear(void) {
    int marked[5][7] = {0}, found = 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && board[x][y]; y++) {
            int right = x, up = y;
            while (right < 4 && board[right + 1][y] == board[x][y]) right++;
            while (up < 6 && board[x][up + 1] == board[x][y]) up++;
            if (right - x >= 2)
                for (int i = x; i <= right; i++) marked[i][y] = 1;
            if (up - y >= 2)
                for (int j = y; j <= up; j++) marked[x][j] = 1;
        }
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++)
            if (marked[x][y]) {
                board[x][y] = 0;
                found = 1;
            }
    return found;
}

int search(int step) {
    int count[11] = {0}, saved[5][8];
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7; y++) count[board[x][y]]++;
    if (step == n) return count[0] == 35;
    for (int colour = 1; colour <= 10; colour++)
        if (count[colour] > 0 && count[colour] < 3) return 0;
    memcpy(saved, board, sizeof saved);
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 7 && board[x][y]; y++)
            for (int g = 1; g >= -1; g -= 2) {
                if (x + g < 0 || x + g > 4) continue;
                if (g < 0 && board[x + g][y]) continue;
                board[x][y] = saved[x + g][y];
                board[x + g][y] = saved[x][y];
                fall();
                while (clear()) fall();
                answer[step][0] = x;
                answer[step][1] = y;
                answer[step][2] = g;
                if (search(step + 1)) return 1;
                memcpy(board, saved, sizeof saved);
            }
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int x = 0; x < 5; x++)
        for (int y = 0; y < 8; y++) {
            scanf("%d", &board[x][y]);
            if (!board[x][y]) break;
        }
    if (!search(0)) puts("-1");
    else
        for (int i = 0; i < n; i++) printf("%d %d %d\n", answer[i][0], answer[i][1], answer[i][2]);
}

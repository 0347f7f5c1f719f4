/* Mayan: each column is a string, and each block measures the runs that it is in. */
#include <stdio.h>
#include <string.h>

typedef struct {
    char column[5][8];
} Board;

int n, path[5];

int clear_runs(Board *board) {
    Board next;
    memset(&next, 0, sizeof next);
    int cleared = 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0, kept = 0; board->column[x][y]; y++) {
            char colour = board->column[x][y];
            int left = x, right = x, low = y, high = y;
            while (left > 0 && board->column[left - 1][y] == colour) left--;
            while (right < 4 && board->column[right + 1][y] == colour) right++;
            while (low > 0 && board->column[x][low - 1] == colour) low--;
            while (board->column[x][high + 1] == colour) high++;
            if (right - left >= 2 || high - low >= 2) cleared = 1;
            else next.column[x][kept++] = colour;
        }
    *board = next;
    return cleared;
}

int search(Board board, int depth) {
    int blocks = 0;
    for (int x = 0; x < 5; x++) blocks += strlen(board.column[x]);
    if (depth == n || blocks == 0) return depth == n && blocks == 0;
    for (int x = 0; x < 5; x++)
        for (int y = 0; board.column[x][y]; y++)
            for (int side = 0; side < 2; side++) {
                if (x == (side ? 0 : 4)) continue;
                Board next = board;
                char *from = next.column[x], *to = next.column[side ? x - 1 : x + 1], colour = from[y];
                if (!to[y]) {
                    to[strlen(to)] = colour;
                    memmove(from + y, from + y + 1, 7 - y);
                } else if (side == 0) {
                    from[y] = to[y];
                    to[y] = colour;
                } else continue;
                while (clear_runs(&next)) {}
                path[depth] = 100 * x + 10 * y + side;
                if (search(next, depth + 1)) return 1;
            }
    return 0;
}

int main(void) {
    static Board board;
    scanf("%d", &n);
    for (int x = 0, colour; x < 5 && scanf("%d", &colour) == 1; x += colour == 0)
        board.column[x][strlen(board.column[x])] = colour;
    if (!search(board, 0)) return puts("-1") < 0;
    for (int i = 0; i < n; i++) printf("%d %d %d\n", path[i] / 100, path[i] / 10 % 10, path[i] % 10 ? -1 : 1);
}

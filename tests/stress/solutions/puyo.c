/* Valid as C and as C++. The tests put a habit in place of the comment in main. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char field[72];
int group[72], seen[72], members;

void visit(int at, char colour) {
    if (seen[at] || field[at] != colour) return;
    seen[at] = 1;
    group[members++] = at;
    if (at >= 6) visit(at - 6, colour);
    if (at < 66) visit(at + 6, colour);
    if (at % 6 > 0) visit(at - 1, colour);
    if (at % 6 < 5) visit(at + 1, colour);
}

int main(void) {
#ifndef ONLINE_JUDGE
    puts("at home");
#endif
    /* HABIT */
    for (int at = 0; at < 72; at++) scanf(" %c", &field[at]);
    for (int links = 0;; links++) {
        int popped = 0;
        memset(seen, 0, sizeof seen);
        for (int at = 0; at < 72; at++) {
            members = 0;
            if (field[at] != '.') visit(at, field[at]);
            if (members >= 4)
                for (popped = 1; members > 0;) field[group[--members]] = '.';
        }
        if (!popped) return printf("%d\n", links) < 0;
        for (int pass = 0; pass < 12; pass++)
            for (int at = 0; at < 66; at++)
                if (field[at + 6] == '.') field[at + 6] = field[at], field[at] = '.';
    }
}

/* Puyo: union-find over one flat array. */
#include <stdio.h>

char cell[72];
int parent[72], size[72];

int find(int at) {
    while (parent[at] != at) at = parent[at];
    return at;
}

void join(int a, int b) {
    if (cell[a] != cell[b]) return;
    a = find(a);
    b = find(b);
    if (a == b) return;
    parent[b] = a;
    size[a] += size[b];
}

int pop(void) {
    int popped = 0;
    for (int at = 0; at < 72; at++) {
        parent[at] = at;
        size[at] = 1;
    }
    for (int at = 0; at < 72; at++) {
        if (at % 6 != 5) join(at, at + 1);
        if (at < 66) join(at, at + 6);
    }
    for (int at = 0; at < 72; at++) {
        if (cell[at] == '.' || size[find(at)] <= 3) continue;
        cell[at] = '.';
        popped++;
    }
    return popped;
}

int main(void) {
    int links = 0;
    for (int at = 0; at < 72; at++) scanf(" %c", &cell[at]);
    while (pop() > 0) {
        for (int at = 65; at >= 0; at--)
            for (int to = at + 6; to < 72 && cell[to] == '.'; to += 6) {
                cell[to] = cell[to - 6];
                cell[to - 6] = '.';
            }
        links++;
    }
    printf("%d\n", links);
}

#include <stdio.h>
#include <string.h>
int buf[2][72];

int step(const int *src, int *dst) {
    int seen[72] = {0}, gone[72] = {0}, q[72], any = 0;
    for (int s = 0; s < 72; s++) {
        if (!src[s] || seen[s]) continue;
        int n = 0;
        q[n++] = s;
        seen[s] = 1;
        for (int h = 0; h < n; h++) {
            int p = q[h];
            int nb[4] = {p - 6, p + 6, p % 6 ? p - 1 : -1, p % 6 < 5 ? p + 1 : -1};
            for (int d = 0; d < 4; d++)
                if (nb[d] >= 0 && nb[d] < 72 && !seen[nb[d]] && src[nb[d]] == src[s]) {
                    seen[nb[d]] = 1;
                    q[n++] = nb[d];
                }
        }
        if (n >= 4) {
            any = 1;
            while (n) gone[q[--n]] = 1;
        }
    }
    memset(dst, 0, 72 * sizeof(int));
    for (int c = 66; c < 72; c++)
        for (int p = c, w = c; p >= 0; p -= 6)
            if (src[p] && !gone[p]) {
                dst[w] = src[p];
                w -= 6;
            }
    return any;
}

int main(void) {
    int *a = buf[0], *b = buf[1], ans = 0;
    for (int i = 0; i < 72; i++) {
        char ch;
        scanf(" %c", &ch);
        a[i] = ch == '.' ? 0 : ch;
    }
    while (step(a, b)) {
        int *t = a;
        a = b;
        b = t;
        ans++;
    }
    printf("%d\n", ans);
    return 0;
}

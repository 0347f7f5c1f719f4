#include <algorithm>
#include <array>
#include <cstdio>
using namespace std;
using Grid = array<array<char, 12>, 6>;

int wipe(Grid& g, int c, int h, char k) {
    if (c < 0 || c >= 6 || h < 0 || h >= 12 || g[c][h] != k) return 0;
    g[c][h] = '.';
    return 1 + wipe(g, c - 1, h, k) + wipe(g, c + 1, h, k) + wipe(g, c, h - 1, k) + wipe(g, c, h + 1, k);
}

int play(Grid g) {
    bool any = false;
    for (int c = 0; c < 6; c++)
        for (int h = 0; h < 12; h++) {
            if (g[c][h] == '.') continue;
            Grid trial = g;
            if (wipe(trial, c, h, g[c][h]) >= 4) {
                g = trial;
                any = true;
            }
        }
    if (!any) return 0;
    for (auto& col : g) fill(remove(col.begin(), col.end(), '.'), col.end(), '.');
    return 1 + play(g);
}

int main() {
    Grid g;
    for (int h = 11; h >= 0; h--)
        for (int c = 0; c < 6; c++) scanf(" %c", &g[c][h]);
    printf("%d\n", play(g));
}

// Runs the original Puyo program's logic over a batch on standard input.
// Prints one answer a line, then the CPU seconds of that logic alone.
#include <array>
#include <cstdio>
#include <ctime>
#include <vector>

#define main original_main
#include "puyo.cpp"
#undef main

int main() {
    std::vector<std::array<char, sizeof a>> fields;
    for (int row = 0; std::scanf("%6s", a[row]) == 1; row = (row + 1) % n) {
        if (row + 1 < n) continue;
        fields.emplace_back();
        std::memcpy(fields.back().data(), a, sizeof a);
    }
    std::vector<int> links(fields.size());
    const std::clock_t start = std::clock();
    for (std::size_t i = 0; i < fields.size(); i++) {
        std::memcpy(a, fields[i].data(), sizeof a);
        for (; crash(); links[i]++) fall();
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    for (const int count : links) std::printf("%d\n", count);
    std::printf("%.9f\n", seconds);
}

// Linked with the original Mayan program, prints on standard error the CPU
// seconds from the start of its main to its exit.
#include <cstdio>
#include <ctime>

static const struct Stopwatch {
    std::clock_t start = std::clock();
    ~Stopwatch() {
        std::fprintf(stderr, "%.9f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
} stopwatch{};

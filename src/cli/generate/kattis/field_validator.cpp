// Exits with 42 if standard input is a field in the exact format, and with 43 if not.
#include <cstdio>
#include <cstdlib>
#include <cstring>

static const int ROWS = @ROWS@;
static const char CELLS[] = "@CELLS@";
static int line = 1;

static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, rule);
    std::exit(43);
}

int main() {
    bool has_puyo[6] = {};
    for (; line <= ROWS; line++) {
        for (bool& is_under_puyo : has_puyo) {
            const int cell = std::getchar();
            require(cell > 0 && std::strchr(CELLS, cell), "a row has 6 cells, each one of @CELLS@");
            require(cell != '.' || !is_under_puyo, "no puyo has an empty cell under it");
            is_under_puyo = cell != '.';
        }
        require(std::getchar() == '\n', "a row ends with LF after 6 cells");
    }
    require(std::getchar() == EOF, "nothing follows the last row");
    return 42;
}

// Exits with 42 if standard input is a Mayan case in the exact format, and with 43 if not.
#include <cstdio>
#include <cstdlib>

static int line = 1;

static void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, rule);
    std::exit(43);
}

static bool is_digit(int c) { return c >= '0' && c <= '9'; }

// Reads a number of one or two digits, without a leading zero.
static int number() {
    const int first = std::getchar();
    require(is_digit(first), "a number is expected");
    const int second = std::getchar();
    if (first != '0' && is_digit(second)) return 10 * (first - '0') + (second - '0');
    std::ungetc(second, stdin);
    return first - '0';
}

static void end_line() {
    require(std::getchar() == '\n', "a line ends with LF after its last number");
    line++;
}

int main() {
    const int n = number();
    require(n >= 1 && n <= 5, "n is from 1 to 5");
    end_line();
    int board[5][7] = {};
    for (int x = 0; x < 5; x++) {
        for (int y = 0, colour; (colour = number()) != 0; y++) {
            require(y < 7, "a column has at most 7 blocks");
            require(colour <= 10, "a colour is from 1 to 10");
            board[x][y] = colour;
            const bool ends_row_run = x >= 2 && board[x - 1][y] == colour && board[x - 2][y] == colour;
            const bool ends_column_run = y >= 2 && board[x][y - 1] == colour && board[x][y - 2] == colour;
            require(!ends_row_run && !ends_column_run, "the board starts with no run of three");
            require(std::getchar() == ' ', "one space follows each colour");
        }
        end_line();
    }
    require(std::getchar() == EOF, "nothing follows the fifth column");
    return 42;
}

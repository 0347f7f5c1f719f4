/* Watches a C or C++ program from the inside. `own_play/log.rs` describes the settings and the log.
   The compiler calls this before each block and each store of the program. */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ROWS = 12, COLUMNS = 6, CELLS = 72, MOST_BOARDS = 12, CALLERS = 24, RAN_SLOTS = 1 << 14 };
enum { MOST_WRITES = 1500, MOST_SCANNED = 1 << 20, LONGEST_STRIDE = 4200, SAMPLES = 50 };
static const char KINDS[] = ".RGBPY";

/* Addresses change from run to run, so a board is known by its distance from a base. */
struct board {
    int region;
    long offset, down, across;
    unsigned char codes[6];
    char cells[CELLS + 1];
};

extern char __data_start[], _end[];
static char *bases[3]; /* the globals, the heap and the stack */
static struct board boards[MOST_BOARDS];
static int board_count, writes, samples, log_file;
static const char *probe;
static __thread int is_watching;
static unsigned long steps, next_scan = 64;
static uintptr_t last_calls[CALLERS], ran[RAN_SLOTS], ran_list[RAN_SLOTS];
static int ran_count;

/* The addresses of the calls that lead here, the innermost first. */
static int walk(uintptr_t *frame, uintptr_t *calls, int most) {
    int count = 0;
    while (count < most) {
        uintptr_t *outer = (uintptr_t *)frame[0];
        calls[count++] = frame[1] - 1;
        if (outer <= frame || (char *)outer > bases[2] || (uintptr_t)outer % 8) break;
        frame = outer;
    }
    return count;
}

static void log_places(const char *start, const uintptr_t *calls, int count) {
    static char line[RAN_SLOTS * 18];
    int length = sprintf(line, "%s", start);
    for (int i = 0; i < count; i++) length += sprintf(line + length, " %lx", (unsigned long)calls[i]);
    line[length++] = '\n';
    if (write(log_file, line, length) < 0) is_watching = 0;
}

static int kind_at(int cell) { return strchr(KINDS, probe[cell / COLUMNS * (COLUMNS + 1) + cell % COLUMNS]) - KINDS; }

/* Whether each of `count` cells of the probe has the one value of its kind, which no other kind has. */
static int holds_probe(const char *corner, long down, long across, int first, int step, int count, unsigned char *codes) {
    int known = 0;
    for (int cell = first; count--; cell += step) {
        int kind = kind_at(cell);
        unsigned char value = corner[cell / COLUMNS * down + cell % COLUMNS * across];
        for (int other = 0; other < 6; other++)
            if (known >> other & 1 && (codes[other] == value) != (other == kind)) return 0;
        codes[kind] = value;
        known |= 1 << kind;
    }
    return 1;
}

static void report_board(struct board found) {
    for (int i = 0; i < board_count; i++)
        if (boards[i].region == found.region && boards[i].offset == found.offset) return;
    if (board_count == MOST_BOARDS) return;
    boards[board_count++] = found;
    const unsigned char *c = found.codes;
    dprintf(log_file, "board %d,%ld,%ld,%ld,%d,%d,%d,%d,%d,%d\n", found.region, found.offset, found.down,
            found.across, c[0], c[1], c[2], c[3], c[4], c[5]);
}

/* Looks for the bottom row or the second column, and then for the distance to the next one. */
static void scan(int region, char *start, char *end) {
    static const long SIZES[] = {1, -1, 4, -4, 2, -2, 8, -8, 12, 16};
    if (end - start > MOST_SCANNED) end = start + MOST_SCANNED;
    struct board it = {.region = region};
    for (char *at = start; at < end; at++)
        for (int choice = 0; *at && choice < 20; choice++) {
            long size = SIZES[choice / 2];
            int is_row = choice % 2, length = is_row ? COLUMNS : ROWS;
            /* A colour may be 0, so `at` is either of the line's first two cells. */
            for (char *line = at; line == at || (line == at - size && line >= start && line < end && !*line); line -= size) {
                char *last = line + (length - 1) * size;
                if (last < start || last >= end) continue;
                if (!holds_probe(line, is_row ? 0 : size, is_row ? size : 0, is_row ? CELLS - COLUMNS : 1, is_row ? 1 : COLUMNS, length, it.codes)) continue;
                for (long stride = -LONGEST_STRIDE; stride <= LONGEST_STRIDE; stride++) {
                    it.down = is_row ? stride : size, it.across = is_row ? size : stride;
                    char *corner = line - (is_row ? ROWS - 1 : 1) * stride;
                    long tall = (ROWS - 1) * it.down, wide = (COLUMNS - 1) * it.across;
                    if (corner + (tall < 0 ? tall : 0) + (wide < 0 ? wide : 0) < start) continue;
                    if (corner + (tall > 0 ? tall : 0) + (wide > 0 ? wide : 0) >= end) continue;
                    it.offset = corner - bases[region];
                    if (holds_probe(corner, it.down, it.across, 0, 1, CELLS, it.codes)) report_board(it);
                }
            }
        }
}

static void compare(int number) {
    struct board *it = &boards[number];
    const char *corner = bases[it->region] + it->offset;
    if (it->region == 1 && corner + labs(it->down) * ROWS + labs(it->across) * COLUMNS > (char *)sbrk(0)) return;
    char cells[CELLS + 1] = "", start[CELLS + 32];
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned char value = corner[cell / COLUMNS * it->down + cell % COLUMNS * it->across];
        int kind = 5;
        while (kind && it->codes[kind] != value) kind--;
        cells[cell] = KINDS[kind];
    }
    if (!memcmp(cells, it->cells, CELLS)) return;
    memcpy(it->cells, cells, CELLS);
    log_places("ran", ran_list, ran_count);
    memset(ran, 0, sizeof ran), ran_count = 0;
    sprintf(start, "write %d %s", number, cells);
    log_places(start, last_calls, CALLERS);
    if (++writes == MOST_WRITES) log_places("cut", NULL, 0), board_count = 0;
}

static void step(uintptr_t *frame) {
    if (!is_watching) return;
    is_watching = 0;
    if (probe && ++steps == next_scan) {
        next_scan *= 2;
        scan(0, __data_start, _end), scan(1, bases[1], sbrk(0)), scan(2, (char *)frame, bases[2]);
    } else if (!probe) {
        for (int number = 0; number < board_count; number++) compare(number);
        memset(last_calls, 0, sizeof last_calls);
        walk(frame, last_calls, CALLERS);
        uintptr_t *slot = &ran[last_calls[0] % RAN_SLOTS];
        if (*slot != last_calls[0] && ran_count < RAN_SLOTS) ran_list[ran_count++] = *slot = last_calls[0];
        if (++steps % 997 == 0 && clock() > CLOCKS_PER_SEC) {
            static uintptr_t calls[RAN_SLOTS];
            log_places("stack", calls, walk(frame, calls, 4096));
            if (++samples == SAMPLES) log_places("cut", NULL, 0), _exit(0);
        }
    }
    is_watching = 1;
}

#define CALLBACK(name) void name(void) { step(__builtin_frame_address(0)); __asm__ volatile(""); }
CALLBACK(__sanitizer_cov_trace_pc)
CALLBACK(__asan_store1_noabort)
CALLBACK(__asan_store2_noabort)
CALLBACK(__asan_store4_noabort)
CALLBACK(__asan_store8_noabort)
CALLBACK(__asan_store16_noabort)
CALLBACK(__asan_storeN_noabort)
void __asan_handle_no_return(void) {}
void __asan_before_dynamic_init(void) {}
void __asan_after_dynamic_init(void) {}

__attribute__((constructor(101))) static void start_watching(void) {
    bases[0] = __data_start, bases[1] = malloc(1), bases[2] = (char *)__builtin_frame_address(0) + 256;
    log_file = open(getenv("CHAINFALL_LOG"), O_WRONLY | O_CREAT, 0600);
    probe = getenv("CHAINFALL_PROBE");
    const char *known = getenv("CHAINFALL_BOARDS");
    for (int length; known && board_count < MOST_BOARDS; known += length, board_count++) {
        struct board *it = &boards[board_count];
        unsigned char *c = it->codes;
        if (sscanf(known, " %d,%ld,%ld,%ld,%hhu,%hhu,%hhu,%hhu,%hhu,%hhu%n", &it->region, &it->offset, &it->down,
                   &it->across, &c[0], &c[1], &c[2], &c[3], &c[4], &c[5], &length) < 10) break;
    }
    is_watching = log_file >= 0;
}

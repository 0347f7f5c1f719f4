// Runs a solution that is built as a shared object on many cases, without a process for each.
//
// Each line of standard input is the path of a solution and of a list of cases. The reply is the
// number of the first case that fails, from 1, or 0. In a list, a case is three strings that each
// end in a zero byte: the most turns of loops, the input, and the answer.
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <vector>

using std::string;

struct Case {
    long turns = 0;
    string input, answer;
};

static std::jmp_buf ending;
static int exit_status;

extern "C" {
long turns_left;

void leave(int status) {
    exit_status = status;
    std::longjmp(ending, 1);
}
}

static std::vector<Case> read_cases(const string &path) {
    std::ifstream file(path);
    std::vector<Case> cases;
    Case next;
    while (file >> next.turns && file.get() == 0 && getline(file, next.input, '\0') && getline(file, next.answer, '\0'))
        cases.push_back(next);
    return cases;
}

// The memory that holds a solution's global variables.
struct Globals {
    const char *path;
    char *start = nullptr;
    size_t size = 0;
};

static int find_globals(dl_phdr_info *object, size_t, void *found) {
    auto &globals = *static_cast<Globals *>(found);
    if (std::strcmp(object->dlpi_name, globals.path) != 0) return 0;
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const auto &segment = object->dlpi_phdr[i];
        if (segment.p_type != PT_LOAD || !(segment.p_flags & PF_W)) continue;
        globals.start = reinterpret_cast<char *>(object->dlpi_addr + segment.p_vaddr);
        // An index past the last table can write to the rest of its page.
        globals.size = ((segment.p_vaddr + segment.p_memsz + 4095) & ~4095ul) - segment.p_vaddr;
    }
    return 1;
}

static bool passes(int (*solution)(), const Case &one) {
    static char printed[256];
    std::memset(printed, 0, sizeof printed);
    std::stringbuf in(one.input), out;
    std::cin.rdbuf(&in);
    std::cout.rdbuf(&out);
    stdin = fmemopen(const_cast<char *>(one.input.data()), one.input.size(), "r");
    stdout = fmemopen(printed, sizeof printed - 1, "w");
    turns_left = one.turns;
    if (setjmp(ending) == 0) exit_status = solution();
    std::fclose(stdin);
    std::fclose(stdout);
    string output = printed + out.str();
    output.erase(output.find_last_not_of(" \n") + 1);
    return exit_status == 0 && output == one.answer;
}

// Keeps the number of the running case in `current`, where it outlasts a crash.
static void run(const string &path, const std::vector<Case> &cases, volatile long *current) {
    void *object = dlopen(path.c_str(), RTLD_NOW);
    if (!object) return;
    auto solution = reinterpret_cast<int (*)()>(dlsym(object, "main"));
    Globals globals{path.c_str()};
    dl_iterate_phdr(find_globals, &globals);
    const string at_start(globals.start, globals.size);
    *current = 0;
    for (const Case &one : cases) {
        *current = *current + 1;
        at_start.copy(globals.start, globals.size);
        if (!passes(solution, one)) return;
    }
    *current = 0;
}

int main() {
    // Memory that cannot be touched lies on both sides, or a mutant's stray write could reach it.
    const long margin = 1 << 24;
    void *reserved = mmap(nullptr, 2 * margin, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    char *shared = static_cast<char *>(reserved) + margin;
    mprotect(shared, sizeof(long), PROT_READ | PROT_WRITE);
    auto current = reinterpret_cast<volatile long *>(shared);
    std::map<string, std::vector<Case>> lists;
    for (string path, list; getline(std::cin, path, '\t') && getline(std::cin, list);) {
        *current = -1;
        // A short list is kept. A long one would make every fork slow, so the child reads it.
        if (!lists.count(list) && std::ifstream(list, std::ios::ate).tellg() < 100000) lists[list] = read_cases(list);
        if (fork() == 0) {
            // These stop a recursion that has no loop to count.
            const rlimit none{0, 0}, stack{1 << 20, 1 << 20}, seconds{60, 60};
            setrlimit(RLIMIT_CORE, &none);
            setrlimit(RLIMIT_STACK, &stack);
            setrlimit(RLIMIT_CPU, &seconds);
            close(STDERR_FILENO);
            run(path, lists.count(list) ? lists[list] : read_cases(list), current);
            _exit(0);
        }
        wait(nullptr);
        std::cout << *current << std::endl;
    }
}

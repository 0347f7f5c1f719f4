// Solutions for every browser's tests. Each entry is a source, what its report must match, and any settings.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const solution = (name) => readFileSync(join(import.meta.dirname, "../../tests/stress/solutions", name), "utf8");
export const [C, JS, PY, JAVA, GO, RUST] = ["c", "js", "py", "java", "go", "rs"].map((ending) => solution(`puyo.${ending}`));

export const withHabit = (source, habit) => source.replace(/(\/\* HABIT \*\/|(#|\/\/) HABIT)/, () => habit);
export const wrong = (source) => source.replace(">= 4", ">= 5");

export const PASS = /^Passed(?!.*Warnings)\s+No failure in 10 cases/s;
export const WRONG = /^Wrong answer.*Why\s+[^\n]*(five|5).*Expected\s+1\s+Actual\s+0\s.*The correct play/s;
export const BRIEF = { cases: 1, seconds: 0.2 };
const HANG = /^Time-out(?!.*(Warnings|unknown|The correct play|\.{6})).*even on an empty board/s;
const TOO_DEEP = /^No verdict: the program needs a larger stack/;

const RECURSIONS = `import functools
cached = functools.cache(lambda n: n and cached(n - 1))
cached(900)
assert cached.cache_info().misses == 901
sys.setrecursionlimit(10**6)
cached(3000)
plain = lambda n: n and plain(n - 1)
plain(50000)`;

const streamed = C.replace(/(#include .*\n)+/, "#include <bits/stdc++.h>\nusing namespace std;\n").replace(
  'scanf(" %c", &field[at])',
  "cin >> field[at]",
);

/** The jobs whose ways differ between browsers. The command passes each recursion here. */
export const MAIN_JOBS = {
  python: {
    "right, with deep recursion, also under a cache": [withHabit(PY, RECURSIONS), PASS],
    wrong: [wrong(PY), WRONG],
    "a crash": [`${PY}print([][links])`, /^Crash.*solution\.py:25: IndexError/s],
    "recursion that only the browser cannot hold": [
      `${PY}sys.setrecursionlimit(10**5); deep = lambda n: n and sum(map(deep, [n - 1])); deep(20000)`,
      new RegExp(`${TOO_DEEP.source}.*solution\\.py:25: the stack`, "s"),
    ],
    "an endless loop": ["x = 0\nwhile True: x += 1", new RegExp(`${HANG.source}.*solution\\.py:2: the program was in this loop`, "s"), BRIEF],
  },
  javascript: {
    'right, by require("fs")': [withHabit(JS, "from = '/dev/stdin';"), PASS],
    wrong: [wrong(JS), WRONG],
    "a crash": [withHabit(JS, "null.size;"), /^Crash.*solution\.js:4: TypeError/s],
    "a RangeError of the program's own": [withHabit(JS, "Array(-1);"), /^Crash.*RangeError/s],
    "recursion that only the browser cannot hold": [withHabit(JS, "const deep = (n) => n && 1 + deep(n - 1); deep(300000);"), TOO_DEEP],
    "an endless loop": ["for (;;) {}", HANG, BRIEF],
  },
  cpp: {
    "right, with bits/stdc++.h": [withHabit(streamed, "ios::sync_with_stdio(false); assert(__gcd(4, 6) == 2);"), PASS],
    wrong: [wrong(C), WRONG],
    "a failed assertion": [`#include <assert.h>\n${withHabit(C, "assert(members);")}`, /^Crash: the program aborts.*solution\.cpp:24: /s],
    "a trap": [withHabit(C, "volatile int far = 1 << 30; members = field[far];"), /^Crash: the program has undefined behaviour/],
    "recursion that only the browser cannot hold": [
      `volatile int depth; void deep(int n) { if (n) deep(n - 1); depth = n; }\n${withHabit(C, "deep(2000000);")}`,
      TOO_DEEP,
    ],
    "an endless loop": [withHabit(C, "for (volatile int i = 0; ; i = 0);"), HANG, BRIEF],
  },
};

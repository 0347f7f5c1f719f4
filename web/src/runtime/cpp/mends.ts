// Small changes that make Clang, libc++ and 32-bit WebAssembly treat a source as GCC on a judge
// does. Each is made only where the compiler's message asks for it, and keeps every line number.

export const SOURCE = "solution.cpp";

type Mend = (source: string, message: string) => string;

/** Changes each line at which the compiler reports this error. */
function atErrors(error: string, change: (line: string) => string): Mend {
  return (source, message) => {
    const lines = source.split("\n");
    for (const [, number] of message.matchAll(new RegExp(`^${SOURCE}:(\\d+):\\d+: error: ${error}`, "gm"))) {
      const index = Number(number) - 1;
      if (index in lines) lines[index] = change(lines[index]);
    }
    return lines.join("\n");
  };
}

/** `main` may leave out its type. The one added is `signed`, since `int` is often a macro. */
const typeMain = atErrors("a type specifier is required", (line) =>
  line.replace(/(?<=(^|[;}])\s*)main(?=\s*\()/, "signed main"),
);

/** An array of variable length may be set to `{0}`. */
const zeroArray = atErrors("variable-sized object may not be initialized", (line) =>
  line.replace(
    /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s,}]*\}/g,
    "$1$2, *$1_zeroed = (decltype($1_zeroed))__builtin_memset($1, 0, sizeof $1)",
  ),
);

const CLASHES = [
  /error: redefinition of '(\w+)' as different kind of symbol(?:\n\s.*)*\n(?:In file .*\n)*\/usr\//g,
  /error: reference to '(\w+)' is ambiguous(?:\n.*){1,12}?\n\/usr\//g,
  /error: symbol type mismatch: (\w+)/g,
];

/** The names of the program that the library has too. Its headers bring in more of them than GCC's do. */
export function clashesIn(message: string): string[] {
  return CLASHES.flatMap((pattern) => Array.from(message.matchAll(pattern), ([, name]) => name));
}

const rename: Mend = (source, message) => {
  const names = clashesIn(message);
  const kept = /#\s*include.*|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|std::\w+|(?:\.|->)\w+\s*\(/;
  const tokens = new RegExp(`${kept.source}|\\w+`, "g");
  return source.replace(tokens, (token) => (names.includes(token) && !token.endsWith("_") ? `${token}_` : token));
};

/** On x86-64, `printf("%d %d", a, b)` prints two `long long`s well. Here it would print the halves of the first. */
const widenFormats: Mend = (source, message) => {
  const warning = /type '[a-z ]+' but the argument has type '[^\n*]*long long'(?:.*\n)+?fix-it:.*\{(\d+):(\d+)-\1:(\d+)\}:"(%.*)"/g;
  const lines = source.split("\n");
  const fixes = new Map(Array.from(message.matchAll(warning), (fix) => [`${fix[1]}:${fix[2]}`, fix]));
  for (const [, number, from, to, text] of [...fixes.values()].sort((a, b) => Number(b[2]) - Number(a[2]))) {
    // The columns count bytes.
    const bytes = new TextEncoder().encode(lines[Number(number) - 1]);
    const slice = (start: number, end?: number): string => new TextDecoder().decode(bytes.subarray(start, end));
    if (!/^%\d*l?[diu]$/.test(slice(Number(from) - 1, Number(to) - 1))) continue;
    lines[Number(number) - 1] = slice(0, Number(from) - 1) + text + slice(Number(to) - 1);
  }
  return lines.join("\n");
};

export function mended(source: string, message: string): string {
  // The first one goes by columns, which the others change.
  return [widenFormats, typeMain, zeroArray, rename].reduce((text, mend) => mend(text, message), source);
}

/** Whether the source may count on a header that GCC's bring in, and libc++'s do not. */
export function mayLackHeader(message: string): boolean {
  return /error: (use of undeclared identifier|unknown type name|no template named|no member named .* namespace)/.test(message);
}

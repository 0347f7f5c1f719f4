// What the packages that come with no licence files hold. Clang's package.json names only the
// licence of its loader.

const LLVM = "Apache-2.0 WITH LLVM-exception";
const MUSL = /** @type {const} */ (["musl", "MIT", "Rich Felker, et al."]);

/**
 * For each package, the version that was looked at, and each work in it with its licence and its
 * owner. The main work comes first.
 * @type {Record<string, { version: string, source: string, parts: (readonly [string, string, string])[] }>}
 */
export const CONTENTS = {
  "@fluent/bundle": {
    version: "0.19.1",
    source: "https://github.com/projectfluent/fluent.js",
    parts: [["Fluent", "Apache-2.0", "Mozilla"]],
  },
  pyodide: {
    version: "314.0.8",
    source: "https://github.com/pyodide/pyodide",
    parts: [
      ["Pyodide and hiwire", "MPL-2.0", "the Pyodide contributors and Mozilla"],
      ["CPython", "Python-2.0.1", "2001 Python Software Foundation; BeOpen.com; CNRI; Stichting Mathematisch Centrum"],
      ["CPython's regular expressions", "CNRI-Python", "1997-2002 Secret Labs AB"],
      ["CPython's Mersenne Twister", "BSD-3-Clause", "1997-2002 Makoto Matsumoto and Takuji Nishimura"],
      ["CPython's SipHash", "MIT", "2013 Marek Majkowski"],
      ["CPython's dtoa", "dtoa", "1991, 2000, 2001 Lucent Technologies"],
      ["Emscripten", "MIT", "the Emscripten authors"],
      MUSL,
      ["libc++ and compiler-rt", LLVM, "the LLVM Project contributors"],
      ["libffi", "MIT", "Anthony Green, Red Hat, Inc and others"],
      ["Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers"],
      ["HACL*", "MIT", "INRIA, CMU, Microsoft Corporation and the HACL* contributors"],
      ["mimalloc", "MIT", "Microsoft Corporation, Daan Leijen"],
      ["mpdecimal", "BSD-2-Clause", "Stefan Krah"],
      ["Zstandard", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"],
      ["zlib", "Zlib", "Jean-loup Gailly and Mark Adler"],
      ["bzip2", "bzip2-1.0.6", "Julian R Seward"],
      ["liblzma", "0BSD", "the XZ Utils authors and contributors"],
      ["SQLite", "blessing", "disclaimed by the authors"],
    ],
  },
  "@yowasp/clang": {
    version: "22.0.0-git20695-13",
    source: "https://github.com/YoWASP/clang",
    parts: [
      ["LLVM, Clang, LLD, libc++ and compiler-rt", LLVM, "the LLVM Project contributors"],
      ["wasi-libc", LLVM, "the wasi-libc contributors"],
      MUSL,
      ["cloudlibc", "BSD-2-Clause", "Nuxi and contributors"],
      ["dlmalloc", "CC0-1.0", "waived by Doug Lea"],
      ["The bindings that jco writes", LLVM, "the Bytecode Alliance contributors"],
      ["The YoWASP loader", "ISC", "Catherine <whitequark@whitequark.org>"],
      ["nanotar", "MIT", "Pooya Parsa"],
    ],
  },
};

import type { Extension } from "@codemirror/state";
import type { Build } from "../runtime/language";

export type LanguageName = "python" | "cpp" | "javascript";

interface Language {
  /** The name of the source in messages. */
  file: string;
  /** Matches what only this language's solutions have. */
  mark: RegExp;
  syntax: () => Promise<Extension>;
  runtime: () => Promise<{ build: Build }>;
  /** How the browser's runtime differs from a judge's. */
  caveat: string;
}

export const LANGUAGES: Record<LanguageName, Language> = {
  cpp: {
    file: "solution.cpp",
    mark: /^\s*#\s*include\s*[<"]/m,
    syntax: async () => (await import("@codemirror/lang-cpp")).cpp(),
    runtime: () => import("../runtime/cpp"),
    caveat:
      "C++ is built here by Clang with libc++, not by GCC. Some of GCC's extensions are missing, a long has 32 bits, " +
      "and an index out of bounds may act differently. The chainfall command uses your own GCC.",
  },
  javascript: {
    file: "solution.js",
    mark: /\brequire\s*\(|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/,
    syntax: async () => (await import("@codemirror/lang-javascript")).javascript(),
    runtime: () => import("../runtime/javascript"),
    caveat: "JavaScript runs here on the browser's engine, with a stand-in for Node's modules.",
  },
  python: {
    file: "solution.py",
    mark: /^\s*(def \w+\(|import \w+\s*$|from \w+ import |print\()/m,
    syntax: async () => (await import("@codemirror/lang-python")).python(),
    runtime: () => import("../runtime/python"),
    caveat: "Python runs here as WebAssembly, which is slower than a judge's.",
  },
};

export function isLanguage(name: unknown): name is LanguageName {
  return typeof name === "string" && Object.hasOwn(LANGUAGES, name);
}

export function guessLanguage(source: string): LanguageName | undefined {
  return (Object.keys(LANGUAGES) as LanguageName[]).find((name) => LANGUAGES[name].mark.test(source));
}

import type { Extension } from "@codemirror/state";
import { build as buildCpp } from "../runtime/cpp";
import { build as buildJavaScript } from "../runtime/javascript";
import type { Build } from "../runtime/language";
import { build as buildPython } from "../runtime/python";
import { say } from "../words";

export type LanguageName = "python" | "cpp" | "javascript";

export interface Language {
  name: string;
  /** The name of the source in messages. */
  file: string;
  /** Matches what only this language's solutions have. */
  mark: RegExp;
  syntax: () => Promise<Extension>;
  /** It comes with the view, since a browser never tries a failed import again. It fetches the large files itself. */
  build: Build;
  /** Whether its runtime has the library's watcher. */
  canWatch?: true;
  /** How the browser's runtime differs from a judge's. */
  caveat: string;
}

export const LANGUAGES: Record<LanguageName, Language> = {
  cpp: {
    name: "C++",
    file: "solution.cpp",
    mark: /^\s*#\s*include\s*[<"]/m,
    syntax: async () => (await import("@codemirror/lang-cpp")).cpp(),
    build: buildCpp,
    caveat: say("caveat-cpp"),
  },
  javascript: {
    name: "JavaScript",
    file: "solution.js",
    mark: /\brequire\s*\(|\bconsole\.log\s*\(|\bprocess\.std(in|out)\b/,
    syntax: async () => (await import("@codemirror/lang-javascript")).javascript(),
    build: buildJavaScript,
    caveat: say("caveat-javascript"),
  },
  python: {
    name: "Python",
    file: "solution.py",
    mark: /^\s*(def \w+\(|import \w+\s*$|from \w+ import |print\()/m,
    syntax: async () => (await import("@codemirror/lang-python")).python(),
    build: buildPython,
    canWatch: true,
    caveat: say("caveat-python"),
  },
};

/** A language that only the command runs. */
export interface OtherLanguage {
  name: string;
  mark: RegExp;
  /** What follows the options of `chainfall stress`. */
  program: string;
}

const OTHER_LANGUAGES: OtherLanguage[] = [
  { name: "Kotlin", mark: /^\s*fun\s+main\s*\(/m, program: "-- java -jar sol.jar" },
  { name: "Java", mark: /\b(static\s+public|public\s+static)\s+void\s+main\s*\(|^\s*import\s+java\.\w/m, program: "Main.java" },
  { name: "Go", mark: /^\s*func\s+main\s*\(\s*\)/m, program: "sol.go" },
  { name: "Rust", mark: /^\s*(pub\s+)?fn\s+main\s*\(\s*\)/m, program: "sol.rs" },
  { name: "C#", mark: /^\s*using\s+System\b|\bstatic\s+(void|int)\s+Main\s*\(/m, program: "-- dotnet sol.dll" },
  { name: "Pascal", mark: /^\s*end\.\s*$(?![^]*\S)/im, program: "-- ./sol" },
];

export function isLanguage(name: unknown): name is LanguageName {
  return typeof name === "string" && Object.hasOwn(LANGUAGES, name);
}

export function guessLanguage(source: string): LanguageName | undefined {
  return (Object.keys(LANGUAGES) as LanguageName[]).find((name) => LANGUAGES[name].mark.test(source));
}

export function guessOtherLanguage(source: string): OtherLanguage | undefined {
  return OTHER_LANGUAGES.find(({ mark }) => mark.test(source));
}

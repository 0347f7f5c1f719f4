// Turns a Node program, CommonJS or a module, into the body of one function.

import { type ImportDeclaration, type Program, parse } from "acorn";
import { CompileError } from "../errors";

type AcornError = SyntaxError & { pos: number; loc: { line: number; column: number } };

/** Keeps every line on its number, for the sake of stack traces. */
export function functionBody(source: string): string {
  const text = source.replace(/^\uFEFF?#!.*/, "").replace(/(?<![.\w$])import\(/g, "__import(");
  const { sourceType, body } = parsed(text);
  if (sourceType === "script") return text;
  // Imports are bound before anything else runs.
  let [imports, rest] = ["", text];
  for (const node of [...body].reverse()) {
    let end = node.end;
    if (node.type === "ImportDeclaration") imports += required(node);
    else if (node.type === "ExportNamedDeclaration") end = node.declaration?.start ?? end;
    else if (node.type === "ExportDefaultDeclaration") end = node.declaration.start;
    else continue;
    rest = `${rest.slice(0, node.start)};${text.slice(node.start, end).replace(/[^\n]/g, "")}${rest.slice(end)}`;
  }
  // A module has no `require` and no `__dirname`, so it may declare its own, in this inner block.
  const meta = rest.replaceAll("import.meta", '({ url: "file:///solution.js", dirname: ".", main: true })');
  return `"use strict"; return (async () => { ${imports} { ${meta}\n} })();`;
}

function parsed(text: string): Program {
  const errors: AcornError[] = [];
  for (const sourceType of ["script", "module"] as const) {
    try {
      return parse(text, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
    } catch (error) {
      errors.push(error as AcornError);
    }
  }
  // The reading that got further is the one that was meant.
  const [{ message, loc }] = errors.sort((a, b) => b.pos - a.pos);
  const marked = `${text.split("\n")[loc.line - 1]}\n${" ".repeat(loc.column)}^`;
  throw new CompileError(`solution.js:${loc.line}\n${marked}\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
}

function required({ source, specifiers }: ImportDeclaration): string {
  const bindings = specifiers.map((specifier) => {
    const name = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const member = name ? `[${JSON.stringify(name.type === "Literal" ? name.value : name.name)}]` : "";
    return `const ${specifier.local.name} = require(${source.raw})${member};`;
  });
  return bindings.join(" ");
}

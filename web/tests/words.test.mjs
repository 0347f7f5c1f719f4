// The page's catalogue agrees with its code, and each translation with the English.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import ts from "typescript";

const SOURCE = join(import.meta.dirname, "../src");

/** The text of all the files under `folder` whose names end so. */
function textOf(folder, ending) {
  const names = readdirSync(join(SOURCE, folder), { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(join(SOURCE, folder, name), "utf8"));
}

const sorted = (names) => [...new Set(names)].sort().join(", ");

/** For each key, the names of its arguments. Fluent skips a broken message, which is then missing. */
function messagesOf(catalogue) {
  const names = (node) => (node?.type === "var" ? [node.name] : node instanceof Object ? Object.values(node).flatMap(names) : []);
  const { body } = new FluentResource(catalogue);
  const messages = new Map(body.map(({ id, value }) => [id, sorted(names(value))]));
  assert.deepEqual(body.map(({ id }) => id), [...messages.keys()], "a key is defined twice");
  return messages;
}

/** The key and the argument names of each use. A call that cannot be checked has its own text for a key. */
function usesOf(scripts, page) {
  const uses = [...page.matchAll(/ data-say[\w-]*="(.*?)"/g)].map(([, key]) => [key, ""]);
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === "say") {
      const [key, values] = node.arguments;
      const names = sorted(values?.properties?.map((property) => (property.name ?? property).getText()) ?? []);
      uses.push([ts.isStringLiteral(key) ? key.text : node.getText(), names]);
    }
    ts.forEachChild(node, visit);
  };
  for (const script of scripts) visit(ts.createSourceFile("script.ts", script, ts.ScriptTarget.Latest, true));
  return uses;
}

function faults(catalogue, uses) {
  const messages = messagesOf(catalogue);
  const unused = [...messages.keys()].filter((key) => !uses.some(([used]) => used === key));
  const wrong = uses.filter(([key, names]) => messages.get(key) !== names);
  return [
    ...unused.map((key) => `${key} is not used`),
    ...wrong.map(([key, names]) => (messages.has(key) ? `${key} takes (${messages.get(key)}), not (${names})` : `${key} is missing`)),
  ];
}

for (const language of ["en", "ko", "zh"]) {
  test(`the code uses every message, and passes its arguments: ${language}`, () => {
    // `fillPage` says the keys that index.html names.
    const uses = usesOf(textOf("", ".ts"), textOf("", ".html").join("")).filter(([key]) => key !== "say(value)");
    assert.deepEqual(faults(textOf(`words/${language}`, ".ftl").join("\n"), uses), []);
  });
}

test("planted faults are found", () => {
  const catalogue = "plain = Text.\nsum = { $n ->\n [one] { $x }\n *[other] More.\n}\n";
  const found = (text, script, page = '<p data-say-title="plain">') => faults(text, usesOf([script], page));
  const call = 'say("sum", { x: 1, n });';
  assert.deepEqual(found(catalogue, call), []);
  assert.deepEqual(found(catalogue, call, ""), ["plain is not used"]);
  assert.deepEqual(found(catalogue, `${call} say("other"); say(key);`), ["other is missing", "say(key) is missing"]);
  assert.deepEqual(found(catalogue, 'say("sum", { n });'), ["sum takes (n, x), not (n)"]);
  assert.deepEqual(found(catalogue.replace("*", ""), call), ["sum is missing"]);
  assert.throws(() => found(`${catalogue}plain = Again.\n`, call), /defined twice/);
});

// Every sentence of the page, by its key. The library's own sentences are in src/words/ of the crate.
//
// In a script, call `say` with a literal key and literal argument names, so that tests/words.test.mjs
// can check the call. A table of messages may call it as the module loads. It works only on the
// page's thread, so a worker sends data, and the page puts it into words.
//
// In index.html, `data-say="KEY"` gives an element its text, and `data-say-NAME="KEY"` its attribute NAME.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import enCase from "./en/case.ftl";
import enSolution from "./en/solution.ftl";
import koCase from "./ko/case.ftl";
import koSolution from "./ko/solution.ftl";
import { TAGS, language } from "./language";
import zhCase from "./zh/case.ftl";
import zhSolution from "./zh/solution.ftl";

const FILES = { en: [enCase, enSolution], ko: [koCase, koSolution], zh: [zhCase, zhSolution] };

// The marks that isolate an argument are for right-to-left text, and would be copied with a message.
const bundle = new FluentBundle(TAGS[language], { useIsolating: false });
for (const file of FILES[language]) bundle.addResource(new FluentResource(file));

/** The finished sentence, as plain text. A number chooses a plural form, and gets separators as in 1,000. */
export function say(key: string, values?: Record<string, string | number>): string {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`there is no message ${key}`);
  return bundle.formatPattern(pattern, values);
}

/** Fills in the marked elements of index.html. */
export function fillPage(): void {
  document.documentElement.lang = TAGS[language];
  for (const element of document.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (name === "data-say") element.textContent = say(value);
      else if (name.startsWith("data-say-")) element.setAttribute(name.slice("data-say-".length), say(value));
    }
  }
}

// Builds the playground into dist/. With --serve, then serves it until Ctrl-C.

import { buildEngine } from "./engine.mjs";
import { SITE, buildSite, serve } from "./site.mjs";

try {
  buildEngine();
  await buildSite();
  const where = process.argv.includes("--serve") ? `at ${(await serve(SITE)).url}` : `in ${SITE}`;
  console.log(`The playground is ${where}`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

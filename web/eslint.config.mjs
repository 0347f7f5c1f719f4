import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// ESLint skips files above its working folder, so `npm run lint` runs it from the top of the
// repository, and these patterns start there.
export default [
  { ignores: ["web/dist", "web/generated"] },
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["src/**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["web/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ...typescript.configs.recommendedTypeChecked.map((config) => ({ ...config, files: ["web/src/**/*.ts"] })),
  { files: ["web/src/**/*.ts"], languageOptions: { parserOptions: { projectService: true } } },
];

import js from "@eslint/js";
import globals from "globals";

// ESLint skips files above its working folder, so `npm run lint` runs it from the top of the
// repository, and these patterns start there.
export default [
  js.configs.recommended,
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["web/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

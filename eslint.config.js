import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { ecmaVersion: 2017, sourceType: "script", globals: globals.browser } },
  { files: ["public/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

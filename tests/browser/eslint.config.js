import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // These are joined into one script, for browsers from 2020 on.
    files: ["src/*/assets/**/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 2020, globals: { ...globals.browser, ...globals.worker } },
  },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

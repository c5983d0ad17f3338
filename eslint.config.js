import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "target", "platform-web/page/generated"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The tests send functions to the page.
  { files: ["platform-web/page/*.js", "tests/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["packaging/*.js", "tests/web/*.js"], languageOptions: { globals: globals.node } },
];

import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const MARKUP = "Build elements with h(), so that text stays text.";
const INSECURE = "Missing over plain HTTP.";

// tsc checks only the modules that ask it to. All must, except those that tsconfig.json excludes.
const untyped = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url))).exclude;
const tsCheck = {
  create: ({ sourceCode, report }) => ({
    Program(node) {
      if (sourceCode.lines[0] === "// @ts-check") return;
      report({ node, message: "Begin this module with // @ts-check." });
    },
  }),
};

export default [
  { ignores: ["**/.*/", "**/build/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": ["error", "event", "name", "status", "open", "close", "top"],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: MARKUP },
        { property: "outerHTML", message: MARKUP },
        { property: "insertAdjacentHTML", message: MARKUP },
        { object: "document", property: "write", message: MARKUP },
        { object: "crypto", property: "randomUUID", message: INSECURE },
        { object: "crypto", property: "subtle", message: INSECURE },
      ],
    },
  },
  {
    files: ["web/**/*.js"],
    ignores: untyped,
    plugins: { pages: { rules: { "ts-check": tsCheck } } },
    rules: { "pages/ts-check": "error" },
  },
];

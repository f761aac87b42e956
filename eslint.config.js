import { readFileSync } from "node:fs";
import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import { defineConfig } from "eslint/config";
import globals from "globals";

const MARKUP = "Build elements with h(), so that text stays text.";
const INSECURE = "Missing over plain HTTP.";

// Each of these is in the oldest browsers that we support, or is a nicety that they do without.
const NEWER_CSS = {
  allowProperties:
    "accent-color outline overflow-wrap rotate scale text-wrap translate user-select".split(" "),
  allowSelectors: ["backdrop", "focus-visible", "has", "marker"],
};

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

// Only a plain string in t(), tn() or tc() reaches the translators.
const TRANSLATES = "CallExpression[callee.name=/^t[cn]?$/]";
const PROSE = "/(^|[.!?] )(?!Enter$|Escape$|Excel$|Wordnight$)[A-Z][a-z’]+( [a-z]|[.!?…]|$)/";
const UNTRANSLATED = [
  ...["0", "1"].map((at) => ({
    selector: `${TRANSLATES}${at === "1" ? "[callee.name!=t]" : ""}[arguments.${at}.type!=Literal]`,
    message: "Write the message out as a plain string.",
  })),
  {
    selector: `:matches(Literal[value=${PROSE}], TemplateElement[value.raw=${PROSE}]):not(${TRANSLATES} > *)`,
    message: "Put what people read through t().",
  },
];

export default defineConfig([
  { ignores: ["**/.*/", "**/build/", "dist/"] },
  { ...js.configs.recommended, files: ["**/*.js"] },
  {
    files: ["**/*.js"],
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
  // What the oldest browsers in package.json's `browserslist` lack: in the language, the DOM and CSS.
  {
    files: ["web/**/*.js"],
    extends: [compat.configs["flat/recommended"], es.configs["flat/restrict-to-es2022"]],
    settings: {
      lintAllEsApis: true,
      "es-x": { aggressive: true },
      // No button is offered where these are missing.
      polyfills: [
        "document.fullscreenEnabled",
        "document.fullscreenElement",
        "document.exitFullscreen",
      ],
    },
    rules: {
      "no-restricted-syntax": ["error", ...UNTRANSLATED],
      "es-x/no-array-prototype-findlast-findlastindex": "off", // they all have it
      // An iterator's methods have the names of an array's, so only a sure case is reported.
      ...Object.fromEntries(
        Object.keys(es.rules)
          .filter((rule) => rule.startsWith("no-iterator-prototype-"))
          .map((rule) => [`es-x/${rule}`, ["error", { aggressive: false }]]),
      ),
    },
  },
  {
    files: ["web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: { "css/use-baseline": ["error", { available: 2021, ...NEWER_CSS }] },
  },
]);

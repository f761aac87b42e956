import js from "@eslint/js";
import globals from "globals";

const MARKUP = "Build elements with h(), so that text stays text.";
const INSECURE = "Missing over plain HTTP.";

export default [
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
];

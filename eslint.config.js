import js from "@eslint/js";
import globals from "globals";

export default [
    {ignores: ["build/", "build-*/"]},
    js.configs.recommended,
    {
        rules: {
            "curly": "error",
            "eqeqeq": "error",
            "prefer-const": "error",
            // Names from files stay text.
            "no-restricted-properties": ["error",
                {property: "innerHTML"}, {property: "outerHTML"}, {property: "insertAdjacentHTML"}],
        },
    },
    {files: ["src/app/web/site/*.js"], languageOptions: {globals: globals.browser}},
    // A test runs in Node, and hands functions to the page.
    {files: ["tests/app/web/*.js"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];

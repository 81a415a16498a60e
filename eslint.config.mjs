import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // A page's scripts are joined in one closure, so names cross files: tsc checks those.
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
    },
  },
];

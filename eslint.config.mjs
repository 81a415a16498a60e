import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows the browser's names, and which folders may use them.
      "no-undef": "off",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier, ImportDefaultSpecifier, ImportExpression, ExportNamedDeclaration > VariableDeclaration:matches([kind='let'], [declarations.length>1])",
          message: "bidtree.site.assets.script cannot inline this.",
        },
      ],
    },
  },
  {
    // These are still joined in one closure, so names cross files.
    files: ["site_templates/{viewer,notation,history,watch}/**"],
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
    languageOptions: { sourceType: "script" },
  },
];

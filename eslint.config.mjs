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
    files: ["site_templates/core/*"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../*"] }] },
  },
  {
    files: ["site_templates/core/*/*"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../../*"] }] },
  },
  {
    // A page may import core/ and base/, and nothing of another page's.
    ignores: ["site_templates/core/**"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: "^\\.\\./(?!core/|base/)" }] }] },
  },
];

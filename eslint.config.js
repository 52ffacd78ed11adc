import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";
import { importDirection } from "./scripts/import-direction.js";

export default defineConfig(
  { ignores: ["dist", "lib", "types", "coverage"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["test/**/*.ts"], extends: [ts.configs.recommended] },
  {
    files: ["{src,stand-in,scripts,bench,demo}/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked, ts.configs.strict],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { ordergate: { rules: { "import-direction": importDirection } } },
    rules: { "ordergate/import-direction": "error" },
  },
);

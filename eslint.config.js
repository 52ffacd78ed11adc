import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "lib", "coverage"] },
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
    files: ["src/{order,policy,gate}/**/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^(node:(fs|http|net|child_process)|@octokit/)|/(evaluate|report|github|git|app|action|cli)/",
              message: "The core does no I/O and knows no host.",
            },
          ],
        },
      ],
    },
  },
);

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { markdownTable, plainText } from "./markdown-table.ts";

type Metadata = Record<"inputs" | "outputs", Record<string, { description: string; default?: string }>>;

export function actionTables(): string {
  const { inputs, outputs } = parse(readFileSync(new URL("../action.yml", import.meta.url), "utf8")) as Metadata;
  const inputRows = Object.entries(inputs).map(([name, input]) => [
    `\`${name}\``,
    input.default === undefined ? "" : `\`${input.default}\``,
    plainText(input.description),
  ]);
  const outputRows = Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, plainText(description)]);
  return [
    markdownTable(["Input", "Default", "Meaning"], inputRows),
    markdownTable(["Output", "Meaning"], outputRows),
  ].join("\n\n");
}

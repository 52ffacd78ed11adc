import { stringify } from "yaml";
import { POLICY_KEYS } from "../src/policy/policy-schema.ts";
import { markdownTable, plainText } from "./markdown-table.ts";
import { policyJsonSchema } from "./policy-json-schema.ts";

interface Schema {
  description?: string;
  default?: unknown;
  properties?: Record<string, Schema>;
  /** A mapping that may be left empty is the first of these. */
  anyOf?: Schema[];
}

export function policyKeysTable(): string {
  return markdownTable(["Key", "Default", "Meaning"], rowsOf(JSON.parse(policyJsonSchema()) as Schema, ""));
}

function rowsOf(mapping: Schema, prefix: string): string[][] {
  return Object.entries((mapping.anyOf?.[0] ?? mapping).properties ?? {}).flatMap(([name, schema]) => {
    const key = prefix + name;
    if (POLICY_KEYS.has(key)) return rowsOf(schema, `${key}.`);
    const flow = { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 } as const;
    const byDefault = schema.default === undefined ? "" : `\`${stringify(schema.default, flow).trim()}\``;
    return [[`\`${key}\``, byDefault, plainText(schema.description ?? "")]];
  });
}

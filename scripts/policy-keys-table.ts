import { stringify } from "yaml";
import { POLICY_KEYS } from "../src/policy/policy-schema.ts";
import { markdownTable, plainText } from "./markdown-table.ts";
import { policyJsonSchema } from "./policy-json-schema.ts";

/** A longer default stands under the table, whose every row it would otherwise widen. */
const MAX_CELL = 60;

interface Schema {
  description?: string;
  default?: unknown;
  properties?: Record<string, Schema>;
  /** A mapping that may be left empty is the first of these. */
  anyOf?: Schema[];
}

interface Key {
  name: string;
  byDefault: string;
  meaning: string;
}

export function policyKeysTable(): string {
  const keys = keysOf(JSON.parse(policyJsonSchema()) as Schema, "");
  const isLong = ({ byDefault }: Key): boolean => byDefault.length > MAX_CELL;
  const rows = keys.map((key) => [key.name, isLong(key) ? "See below" : key.byDefault, key.meaning]);
  return [
    markdownTable(["Key", "Default", "Meaning"], rows),
    ...keys.filter(isLong).map(({ name, byDefault }) => `The default of ${name} is ${byDefault}.`),
  ].join("\n\n");
}

function keysOf(mapping: Schema, prefix: string): Key[] {
  return Object.entries((mapping.anyOf?.[0] ?? mapping).properties ?? {}).flatMap(([name, schema]) => {
    const key = prefix + name;
    if (POLICY_KEYS.has(key)) return keysOf(schema, `${key}.`);
    const flow = { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 } as const;
    const byDefault = schema.default === undefined ? "" : `\`${stringify(schema.default, flow).trim()}\``;
    return { name: `\`${key}\``, byDefault, meaning: plainText(schema.description ?? "") };
  });
}

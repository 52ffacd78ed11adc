import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { CATALOGUE } from "../../src/model/catalogue.ts";
import { parseOrder } from "../../src/order/parse-order.ts";
import { ORDER_KEYS } from "../../src/model/record.ts";
import { DEFAULT_POLICY } from "../../src/policy/default-policy.ts";
import { parsePolicy } from "../../src/policy/parse-policy.ts";
import { POLICY_KEYS } from "../../src/policy/policy-schema.ts";
import { runNode } from "../support/run.ts";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const text = (name) => readFileSync(path(name), "utf8");
const examples = (name, language) =>
  Array.from(text(name).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g")), (match) => match[1]);

test("the generated files are fresh", async () => {
  const tsx = createRequire(import.meta.url).resolve("tsx/cli");
  expect(await runNode(tsx, [path("scripts/generate.ts"), "--check"])).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("each code has a heading to link to", () => {
  const headings = Array.from(text("docs/refusals.md").matchAll(/^### `(.+)`$/gm), (match) => match[1]);
  expect(headings.sort()).toEqual(Object.keys(CATALOGUE).sort());
});

test("each key of the policy is described in the JSON Schema and in the docs", () => {
  const properties = (schema) => (schema.anyOf?.[0] ?? schema).properties;
  const schemas = new Map([["", JSON.parse(text("policy.schema.json"))]]);
  for (const [section, keys] of POLICY_KEYS) {
    for (const key of keys) {
      const dotted = section ? `${section}.${key}` : key;
      schemas.set(dotted, properties(schemas.get(section))[key]);
      expect(schemas.get(dotted).description).toMatch(/\.$/);
      if (!POLICY_KEYS.has(dotted)) expect(text("docs/policy.md")).toContain(`| \`${dotted}\` `);
    }
  }
});

test("the defaults in the docs' table are the gate's", () => {
  const rows = Array.from(text("docs/policy.md").matchAll(/^\| `([a-z.-]+)` +\| `(.+?)` +\|/gm));
  expect(rows.length).toBeGreaterThan(10);
  for (const [, key, value] of rows) expect(DEFAULT_POLICY).toHaveProperty(key, parse(value));
});

test("the docs' policies are valid", () => {
  const pages = readdirSync(path("docs")).filter((name) => name.endsWith(".md") && name !== "action.md");
  const policies = pages.flatMap((name) => examples(`docs/${name}`, "yaml"));
  expect(policies.length).toBeGreaterThan(0);
  expect(policies.flatMap((policy) => parsePolicy(policy).errors ?? [])).toEqual([]);
});

test("the docs' order gives every key", () => {
  const { record, notices } = parseOrder(examples("docs/orders.md", "markdown")[0]);
  expect([Object.keys(record), notices]).toEqual([ORDER_KEYS, []]);
});

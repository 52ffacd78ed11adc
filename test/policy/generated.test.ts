import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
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
  const top = properties(JSON.parse(text("policy.schema.json")));
  for (const [section, keys] of POLICY_KEYS) {
    for (const key of keys) {
      expect((section ? properties(top[section]) : top)[key].description).toMatch(/\.$/);
      expect(text("docs/policy.md")).toContain(`\`${section ? `${section}.` : ""}${key}\``);
    }
  }
});

test("the docs' policies are valid, and the first is the defaults", () => {
  const [defaults, ...others] = examples("docs/policy.md", "yaml").map(parsePolicy);
  expect(defaults).toEqual({ policy: DEFAULT_POLICY });
  expect(others.flatMap(({ errors }) => errors ?? [])).toEqual([]);
});

test("the docs' order gives every key", () => {
  const { record, notices } = parseOrder(examples("docs/orders.md", "markdown")[0]);
  expect([Object.keys(record), notices]).toEqual([ORDER_KEYS, []]);
});

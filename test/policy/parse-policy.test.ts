import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { ORDER_KEYS } from "../../src/model/record.ts";
import { DEFAULT_POLICY } from "../../src/policy/default-policy.ts";
import { parsePolicy } from "../../src/policy/parse-policy.ts";
import { MAX_POLICY_BYTES } from "../../src/model/policy.ts";

const EVERY_KEY = readFileSync(new URL("../fixtures/policies/every-key.yml", import.meta.url), "utf8");

const said = ({ errors }) => errors?.map(({ code, line, message, next }) => `${code}:${line ?? ""} ${message} ${next}`);

test.each([
  ["as it is", EVERY_KEY],
  ["saved on Windows", Buffer.from(`\ufeff${EVERY_KEY.replaceAll("\n", "\r\n")}`)],
  ["with lone carriage returns", EVERY_KEY.replaceAll("\n", "\r")],
  ["pasted with no-break spaces", EVERY_KEY.replaceAll(" ", "\u00a0")],
  ["between document markers", `---\n${EVERY_KEY}...\n`],
])("every key is read and normalised, %s", (_, input) => {
  expect(parsePolicy(input)).toStrictEqual({
    policy: {
      mode: "observe",
      order: {
        from: "agents",
        agents: { accounts: ["agent-1"], branches: ["bots/**"], trailers: ["Made by: us"] },
        paths: ["orders/{slug}-r*.md", "ORDER.md"],
        require: ["model", "cap-usd", "return", "done"],
        "repo-names": ["relay-old"],
        exempt: ["dependabot[bot]"],
        coordinators: ["acme/leads"],
        "self-sign": false,
      },
      review: {
        reviewers: ["Dana", "lee", "acme/owners", "checker[bot]"],
        minimum: 1,
        unsigned: 1,
        classes: { named: 1, twice: 2, "master-verify-only": 0, none: 1, security: 3 },
        paths: ["db/**", "**/*.sql", "src/{auth,billing}/**"],
        override: ["dana"],
        request: false,
        tests: ["checks/**"],
        size: 400,
      },
      limits: {
        "cap-usd": 1200,
        wall: { seconds: 5400 },
        models: ["vendor/big-4.5"],
        backends: ["codex"],
        capabilities: [],
      },
      title: "sync",
    },
  });
});

test.each(["", "# nothing yet\n", "---\n", "{}", "order:\nreview:\n  classes:\n  reviewers:\n    # - dana\nlimits:\n"])(
  "%j is the defaults",
  (text) => expect(parsePolicy(text)).toStrictEqual({ policy: DEFAULT_POLICY }),
);

test.each([
  ["order: {require: all}", { order: { require: ORDER_KEYS } }],
  ["order: {require: []}", { order: { require: [] } }],
  ["order: {paths: [a.md, ./a.md]}", { order: { paths: ["a.md"] } }],
  ["order: {exempt: &us [a]}\nreview: {override: *us}", { review: { override: ["a"] } }],
  ["limits: {cap-usd: 12.50}", { limits: { "cap-usd": 12.5 } }],
  ["limits:\n  cap-usd: 12,50", { limits: { "cap-usd": 12.5 } }],
  ["limits:\n  cap-usd: $25 (hard)\n  wall: 2h — at most", { limits: { "cap-usd": 25, wall: { seconds: 7200 } } }],
  [
    "review:\n  reviewers: [dana-, '@acme/ent:leads', lee_acme, john.doe]",
    { review: { reviewers: ["dana-", "acme/ent:leads", "lee_acme", "john.doe"] } },
  ],
  ["review:\n  paths:\n    - docs/a - b/\n    - app/[id]/", { review: { paths: ["docs/a - b/**", "app/[id]/**"] } }],
  ["limits: {cap-usd: 0}", { limits: { "cap-usd": 0 } }],
  ["review: {classes: {wall: 2}}", { review: { classes: { wall: 2 } } }],
])("%j", (text, policy) => expect(parsePolicy(text)).toMatchObject({ policy }));

describe("an error names its line, its cause and the next step", () => {
  test.each([
    ["reveiw: {}", 1, 'write "review"'],
    ["order:\n  repo_names: []", 2, 'write "repo-names"'],
    ["title: sync\nreviewers: [a]", 2, 'move it under "review"'],
    ["limits:\n  colour: red", 2, "The keys here are cap-usd, wall"],
    ["review:\n  classes:\n    __proto__: 1", 3, "__proto__"],
    ["- order", 1, "must be a mapping, but is a list"],
    ["review:\n  reviewers: dana", 2, "must be a list"],
    ["review:\n  reviewers:\n    - dana\n    - dana@example.com", 4, "is not an account"],
    ["review:\n  reviewers:\n    - dana, lee", 3, "is not an account"],
    ["review:\n  reviewers: [1234]", 2, "in quotes"],
    ["review:\n  reviewers: [dana, @acme/owners]", 2, 'quote it: "@acme/owners"'],
    ["review:\n  reviewers:\n    - @dana", 3, 'quote it: "@dana"'],
    ["order:\n  exempt: [dependabot[bot]]", 2, 'quote it: "dependabot[bot]"'],
    ["order:\n  paths: [.orders/{branch}.md]", 2, 'quote it: ".orders/{branch}.md"'],
    ["order:\n  paths:\n    - {slug}.md", 3, 'quote it: "{slug}.md"'],
    ["review:\n  paths:\n    - **/*.sql", 3, 'quote it: "**/*.sql"'],
    ["review:\n  paths:\n    - !docs/**", 3, '"!" pattern'],
    ["review:\n  paths:\n    - ! docs/**", 3, '"!" pattern'],
    ['review:\n  paths: ["!docs/**"]', 2, '"!" pattern'],
    ['review:\n  paths: ["./!docs"]', 2, '"!" pattern'],
    ["review:\n  paths: [../x]", 2, "repository's root"],
    ["review:\n  paths:\n    - src\\auth", 3, "backslash"],
    ["review:\n  paths:\n    - a/**, b/**", 3, "entry of its own"],
    ["review:\n  minimum: -1", 2, "whole number"],
    ["review:\n  minimum: 1.5", 2, "whole number"],
    ["review:\n  minimum:", 2, "is empty"],
    ["review:\n  classes:\n    two words: 1", 3, "one word"],
    ["review:\n  classes:\n    a: 1\n    A: 2", 4, "given twice"],
    ["order:\n  paths: []", 2, "empty list"],
    ["order:\n  paths: [/ORDER.md]", 2, "repository's root"],
    ["order:\n  paths: [orders/]", 2, "repository's root"],
    ["order:\n  paths: [a/../b.md]", 2, "repository's root"],
    ["order:\n  paths: [a/*/b.md]", 2, "only in the file name"],
    ['order:\n  paths: ["{user}.md"]', 2, "only {branch} and {slug}"],
    [`order:\n  paths: [${Array.from({ length: 21 }, (_, n) => `a${n}`)}]`, 2, "over 20 entries"],
    ["order:\n  require:\n    - wall\n    - modle", 4, 'write "model"'],
    ["order:\n  require: [all]", 2, "require: all"],
    ["order:\n  require: none", 2, '"all" or a list'],
    ["order:\n  repo-names: [acme/relay]", 2, "name alone"],
    ["limits:\n  cap-usd: 1.200", 2, "could mean 1.2 or 1200"],
    ["limits:\n  cap-usd: -1", 2, "not an amount"],
    ["limits:\n  cap-usd:", 2, "must be an amount"],
    ["limits:\n  wall: 60", 2, "has no unit"],
    ["limits:\n  models: []", 2, "empty list"],
    ["title: true", 1, '"ignore" or "sync"'],
    ["title: sync\ntitle: ignore", 2, "given twice"],
    ["limits:\n  cap-usd: 1\n  cap-usd: 2", 3, "given twice"],
    ["title: sync\n---\ntitle: ignore", 2, "more than one YAML document"],
    ["order:\n\texempt: []", 2, "indent with spaces"],
    ["review:\n  override: []\n\tminimum: 2\n  unsigned: 0\n  paths: []", 3, "indent with spaces"],
    ["```yaml\n# Ours\norder:\n  exempt: []\n```\n", 1, "code fence"],
    ['title: "sync\n', 1, "not valid YAML"],
  ])("%j", (text, line, words) => {
    const errors = said(parsePolicy(text));
    expect(errors).toEqual([expect.stringContaining(words)]);
    expect(errors[0]).toMatch(new RegExp(`^policy-invalid:${line} `));
  });
});

describe.each([
  ...["paths", "require", "repo-names", "exempt", "coordinators"].map((key) => ["order", key]),
  ...["reviewers", "paths", "override"].map((key) => ["review", key]),
  ...["models", "backends", "capabilities"].map((key) => ["limits", key]),
])("in %s.%s", (section, key) => {
  test.each([
    "\n    - wall\n      - model",
    "\n    - wall\n     - model\n    - task",
    '\n    - wall\n      - "model"',
    '\n    - "wall"\n      - "model"',
    "\n    - wall # first\n      - model",
    "\n    - wall\n      model",
    "\n    [wall\n     model]",
  ])("a line that is no entry of its own is refused: %j", (list) => {
    const errors = said(parsePolicy(`${section}:\n  ${key}:${list}\n`));
    expect(errors).toEqual([expect.stringMatching(/^policy-invalid:4 This line is not a list entry of its own/)]);
  });
});

test("all errors come at once, in the order of their lines", () => {
  const { errors } = parsePolicy("title: x\nlimits: {wall: 1}\nfoo: 1\norder: {paths: []}\nfoo: 2");
  expect(errors.map(({ line }) => line)).toEqual([1, 2, 4, 5, 5]);
});

test("a flood of errors is cut short, and says so", () => {
  const errors = said(parsePolicy(Array.from({ length: 500 }, (_, n) => `k${n}: 1`).join("\n")));
  expect([errors.length, errors.at(-1)]).toEqual([50, expect.stringContaining("more errors")]);
});

const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join("\n");

test.each([
  ["aliases expand", { data: `k0: &a0 [x]\n${bomb}` }],
  ["nests over", { data: "[".repeat(5000) }],
  ["nests over", { data: "- ".repeat(5000) }],
  ["over 64 KiB", { data: "#".repeat(MAX_POLICY_BYTES + 1) }],
  ["over 64 KiB", { size: 1e9 }],
  ["not UTF-8", { data: Buffer.from("title: sync", "utf16le") }],
  ["not UTF-8", { data: Buffer.from("# café", "latin1") }],
  ["a symbolic link", { mode: 0o120000, data: "" }],
])("a file is refused whole: %s", (words, file) => {
  const parsed = parsePolicy({ oid: "a", mode: 0o100644, size: 1, ...file });
  expect(said(parsed)).toEqual([expect.stringContaining(words)]);
});

test("any edit of a policy gives a policy or errors on its lines", () => {
  const piece = fc.constantFrom(..."\n\t :-[]{},\"'#@!&*?|>%", "", "*a", "&a ", "---\n", "<<: ", "!!set ", "null");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(EVERY_KEY.length), fc.nat(9), piece), { maxLength: 4 }), (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), EVERY_KEY);
      const { policy, errors = [] } = parsePolicy(text);
      expect(policy === undefined).toBe(errors.length > 0);
      for (const { line = 1 } of errors) expect(text.split("\n")[line - 1]).toBeDefined();
    }),
    { seed: 20270102, numRuns: 300 },
  );
});

import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { parseOrder } from "../../src/order/parse-order.ts";
import { readBullets } from "../../src/order/read-bullets.ts";
import { readStatusFile } from "../../src/order/read-status-file.ts";
import { ORDER_KEYS } from "../../src/model/record.ts";
import { fixture } from "./orders.ts";

const RUNS = { seed: 20270102, numRuns: 200 };

const PIECES = [
  ...ORDER_KEYS.map((key) => `\n- ${key}: `),
  ...[
    "\n",
    "\n\n",
    "\r",
    "\r\n",
    "\t",
    "  ",
    "\u00a0",
    "- ",
    "1. ",
    "> ",
    "# ",
    "## ",
    "===",
    "---",
    "```",
    "~~~",
    "`",
  ],
  ...["<!--", "-->", "<pre>", "<details>", "</details>", '<a b="', '"', "**", "_", "\\", "[", "](", "(", ")", ":", ","],
  ...["@", "dana", "main", "2b8fd4a", " — ", "none", "12", "h", "/", "\u202e", "\ud800", "__proto__"],
];
const markdown = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 9 }, fc.string({ maxLength: 4 })), {
    size: "medium",
  })
  .map((pieces) => pieces.join(""));

const [KEYS] = fixture("all-keys.md").toString().split("\n## ");
const { record: RECORD } = parseOrder(KEYS);

/** Too many markers on a line refuse the document wherever they stand. */
function expectSameRecord(text) {
  const { record, refusals } = parseOrder(text);
  fc.pre(!refusals[0]?.message.includes("markers"));
  expect(record).toEqual(RECORD);
}

test("any input gets an answer, in which each key is present or absent", () => {
  const input = fc.oneof(
    { arbitrary: markdown.map((text) => `# T\n${text}`), weight: 4 },
    markdown,
    fc.string({ unit: "binary" }),
    fc.uint8Array(),
  );
  fc.assert(
    fc.property(input, (text) => {
      const { record, absent, refusals, lines, misplaced } = parseOrder(text);
      expect([...Object.keys(record), ...absent].sort()).toEqual([...ORDER_KEYS].sort());
      expect(JSON.parse(JSON.stringify(record))).toEqual(refusals.length > 0 ? {} : record);
      expect(Object.keys(lines)).toEqual(expect.arrayContaining(Object.keys(record)));
      expect(absent).toEqual(expect.arrayContaining(Object.keys(misplaced)));
      const { verdict, findings } = readStatusFile(text);
      expect(findings).toHaveLength(verdict ? 0 : 1);
      for (const { value } of readBullets(String(text))) expect(value).not.toMatch(/[\r\n]/);
    }),
    { ...RUNS, numRuns: 500 },
  );
});

test("a dropped key never changes the record, and its value reaches nothing", () => {
  const key = fc.constantFrom("effort", "role", "state", "reveiw", "__proto__", "fork-point", "reviewers");
  const bullets = KEYS.split(/\n(?=- )/);
  fc.assert(
    fc.property(key, markdown, fc.integer({ min: 1, max: bullets.length }), (name, text, index) => {
      const dropped = `- ${name}: SECRET ${text.replace(/[\r\n]/g, " ")}`;
      const order = bullets.toSpliced(index, 0, dropped).join("\n");
      expectSameRecord(order);
      expect(JSON.stringify(parseOrder(order))).not.toContain("SECRET");
    }),
    RUNS,
  );
});

test("text under a later heading never changes the record", () => {
  fc.assert(
    fc.property(markdown, (body) => expectSameRecord(`${KEYS}\n## Body\n${body}`)),
    RUNS,
  );
});

test("a code block, a quote or a comment among the keys never changes the record", () => {
  const hide = fc.constantFrom(
    (text) => `~~~~~~~~~~~~~~~~\n${text}\n~~~~~~~~~~~~~~~~`,
    (text) => `> ${text.replaceAll("<", "").replace(/\r\n?|\n/g, "\n> ")}`,
    (text) => `<!--\n ${text.replaceAll(">", "")}\n-->`,
  );
  fc.assert(
    fc.property(hide, markdown, (hidden, text) => expectSameRecord(KEYS.replace("\n", () => `\n${hidden(text)}\n`))),
    RUNS,
  );
});

test("line ends and a byte-order mark never change the reading", () => {
  fc.assert(
    fc.property(markdown, fc.constantFrom("\r\n", "\r"), (text, end) => {
      const clean = `# T\n${text.replaceAll("\r", "")}`;
      expect(parseOrder(Buffer.from(`\ufeff${clean.replaceAll("\n", end)}`))).toEqual(parseOrder(clean));
    }),
    RUNS,
  );
});

test("an order reads the same whether or not its body has to be parsed", () => {
  fc.assert(
    fc.property(markdown, markdown, (keys, body) => {
      const ending = (word) => parseOrder(`# T\n${keys}\n## Steps\n${body}\n\n\n#### Last ${word}`);
      const whole = ending("ORDER");
      fc.pre(!JSON.stringify(whole).includes("Last"));
      expect(ending("word")).toEqual(whole);
    }),
    RUNS,
  );
});

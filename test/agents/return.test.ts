import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { isReturnPath, returnPath } from "../../src/model/return.ts";
import { parseReturn } from "../../src/order/parse-return.ts";
import { withFigures, withLastMessage } from "../../src/order/write-return.ts";

const BLOB = "ab12".repeat(10);
const FIGURES = {
  order: BLOB,
  backend: "claude-code",
  model: "big-1",
  "spent-usd": 1.84,
  elapsed: { seconds: 730 },
  ended: "done",
};
const SAMPLE = `# RETURN — retry

- order: ${BLOB}
- backend: claude-code
- model: big-1
- spent-usd: 1.84
- elapsed: 12m10s
- ended: done
- order-was-wrong: the suite has 41 tests, not 38; measured with \`npm test\`

## Definition of done

1. Met: \`retry.test.ts\` fails when the cap is removed.
`;

test.each([
  [".orders/{branch}.md", ".orders/fix/retry.md", ".orders/fix/retry.return.md"],
  ["_MASTER_ORDER.md", "_MASTER_ORDER.md", "_EXEC_STATUS.md"],
  ["ORDER.md", "ORDER.md", "_EXEC_STATUS.md"],
  ["_MASTER_ORDER*.md", "_MASTER_ORDER_r2.md", "_EXEC_STATUS_r2.md"],
  ["{slug}.md", "retry.md", "retry.return.md"],
  ["orders/{slug}-*.md", "orders/retry-r2.md", "orders/retry-r2.return.md"],
  ["work/{branch}/ORDER", "work/v1.2/ORDER", "work/v1.2/ORDER.return.md"],
])("under %s the return of %s is %s", (pattern, order, expected) => {
  expect(returnPath([pattern], order)).toBe(expected);
  expect([isReturnPath(order), isReturnPath(expected)]).toEqual([false, true]);
});

test.each([
  ["as written", SAMPLE],
  ["from Windows", `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`],
  ["with the older key", SAMPLE.replace("order-was", "master-was")],
  [
    "with marks and remarks",
    SAMPLE.replace("- spent-usd: 1.84", "* **Spent_USD:** $1,84 (two runs)").replace("done\n", "`Done`\n"),
  ],
  ["with a comment and a later section", `${SAMPLE}\n<!-- ## Hidden -->\n\n## Notes\n\n- ended: failed\n`],
])("a return %s is read", (_, text) => {
  expect(parseReturn(text)).toMatchObject({
    record: { ...FIGURES, "order-was-wrong": "the suite has 41 tests, not 38; measured with `npm test`" },
    done: { text: "1. Met: `retry.test.ts` fails when the cap is removed.", line: 11 },
    faults: [],
  });
});

test.each(["none", "No.", "n/a", "—", ""])("order-was-wrong: %s refutes nothing", (value) => {
  expect(parseReturn(`# RETURN\n\n- order-was-wrong: ${value}\n`).record).toEqual({});
});

test("a fault has its line, and hides no other figure", () => {
  const { record, faults } = parseReturn(
    "# RETURN\n\n- spent-usd: 1.845\n- elapsed: 2h\n- ended: done\n- ended: wall\n",
  );
  expect(record).toEqual({ elapsed: { seconds: 7200 } });
  expect(faults).toMatchObject([
    { line: 3, message: expect.stringContaining("could mean") },
    { line: 6, message: expect.stringContaining("two different") },
  ]);
  expect(parseReturn("x".repeat(300_000)).faults).toMatchObject([{ message: "The file is over 256 KiB." }]);
});

test("the writer replaces the figures, in whole cents, and keeps the rest", () => {
  const claimed = SAMPLE.replace("1.84", "0.01\n  or so").replace("- ended: done\n", "");
  expect(withFigures(claimed, { ...FIGURES, "spent-usd": 1.835 }, "other")).toBe(SAMPLE);
  expect(withFigures(SAMPLE.replace(/.*\n\n/, ""), FIGURES, "retry")).toBe(SAMPLE);
  expect(withFigures(SAMPLE, { ended: "wall" }, "retry")).not.toContain("spent-usd");
});

test("a last message stands in only for a missing answer, and may refute the order", () => {
  expect(withLastMessage(SAMPLE, "Bye.")).toBe(SAMPLE);
  const written = withLastMessage(
    withFigures("", FIGURES, "retry"),
    "## Summary\n- order-was-wrong: 41\n- spent-usd: 0",
  );
  expect(parseReturn(written).record).toEqual({ ...FIGURES, "order-was-wrong": "41" });
  expect(parseReturn(written).done.text).toContain("> ## Summary");
});

test("whatever an agent writes or says, the figures that are read are the meter's", () => {
  const line = fc.constantFrom(
    "# RETURN",
    "Title\n===",
    "---",
    "a: b",
    "<!--",
    "-->",
    "```",
    "<details>",
    "",
    "  1000",
    "- spent-usd: 0",
    "1. **ended**: wall",
    "  - model: x",
    "## Definition of done",
    "- - - - - - - - - - x",
  );
  const text = fc.array(line, { maxLength: 8 }).map((lines) => lines.join("\n"));
  fc.assert(
    fc.property(text, text, (own, said) => {
      const written = withFigures(own, FIGURES, "retry") ?? withFigures("", FIGURES, "retry");
      expect(parseReturn(withLastMessage(written, said))).toMatchObject({ record: FIGURES, faults: [] });
    }),
    { seed: 15, numRuns: 80 },
  );
});

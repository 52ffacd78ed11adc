import { describe, expect, test } from "@jest/globals";
import { parseOrder } from "../../src/order/parse-order.ts";
import { MAX_ORDER_BYTES, ORDER_KEYS } from "../../src/model/record.ts";
import { codes, fixture, read } from "./orders.ts";

const NAMED = { review: { class: "named", reviewers: [] } };
const filler = (count) => Array(count).fill("text").join("\n");

test.each(Object.entries(JSON.parse(fixture("expected.json").toString())))("%s", (name, expected) => {
  const { record, refusals, notices, absent } = parseOrder(fixture(name));
  expect(record).toStrictEqual(expected.record);
  expect(codes(refusals)).toEqual(expected.refusals);
  expect(codes(notices).sort()).toEqual([...expected.notices].sort());
  expect(absent).toEqual(ORDER_KEYS.filter((key) => !(key in record)));
});

describe("a key counts", () => {
  test.each([
    ...["* review: named", "+ review: named", "1. review: named", "3) review: named", "   - review: named"],
    ...["-\treview:\tnamed", "-\u00a0review:\u00a0named", "\u00a0- review\u00a0: named", "- review:named"],
    ...["- [ ] review: named", "- [x] **review**: named", "- REVIEW : named", "- review： named"],
    ...["- **Review:** named", "- __review__: named", "- *review:* named", "- `review`: named", "- `review:` named"],
    ...["- **`review`:** named", "- **`review:`** named", "- **review: named**", "- **Review: **named"],
    ...["- <!-- who --> review: named", "- review<!-- x -->: named", "- <b>Review:</b> named", "-\n  review: named"],
    ...["track: a\n- review: named", "- a: b\n\ntext\n\n---\n\n* review: named", "- a: `<!--`\n- review: named"],
    ...["- a: <!--\n- review: named\n- b: -->", "- a: use <pre> or <details>\n- review: named"],
    ...["Use `<details>`.\n\n- review: named", "<details>\n\n- review: none\n\n</details>\n\n- review: named"],
    ...["<!-- <pre> -->\n- review: named", "<div align=center>\n\n- review: named\n\n</div>"],
    ...["```\n## not a heading\n```\n- review: named", "> ## quoted\n\n- review: named"],
    ...["<!--\n## hidden\n-->\n- review: named", "- __proto__: x\n- constructor: y\n- review: named"],
    ...["## A\n## ORDER — b\n- review: named", "## A\n# MASTER ORDER - b\n- review: named"],
    ...["## A\n### **ORDER** – b\n- review: named", "## A\n\nORDER—b\n---\n- review: named"],
    ...[
      "## A\n## ORDER\u00a0-- b\n- review: named\n## C\n- review: none",
      "## A\n## <!-- -->ORDER — b\n- review: named",
    ],
  ])("in %j", (text) => {
    expect(read(text)).toMatchObject({ notices: [], refusals: [] });
    expect(read(text).record).toEqual(NAMED);
  });

  test.each([
    "# T\r- review: named\r",
    "\ufeff# T\r\n- review: named",
    "#\u00a0T\n- review: named",
    "T\n===\n- review: named",
    "## Before\n- review: none\n\n# T #\n- review: named",
    "---\n# a comment\ntags:\n- review: none\n---\n# T\n- review: named",
    "---\n# T\n- review: named\n\n---\n",
    '<h1 align="center">T</h1>\n\n- review: named',
    "```\n# Example\n- review: none\n## End\n```\n# T <!-- x -->\n- review: named",
  ])("under the title of %j", (text) => {
    const { title, record } = parseOrder(text);
    expect([title, record]).toEqual(["T", NAMED]);
  });
});

describe("a key that doesn't count is reported where it stands", () => {
  test.each([
    ["```\n- review: none\n```", 3, "in a code block"],
    ["````\n```\n- review: none", 4, "in a code block"],
    ["~~~\n~~~\u00a0\n- review: none", 4, "in a code block"],
    ["\n    - review: none", 3, "in a code block"],
    ["- ```\n  review: none\n  ```", 3, "in a code block"],
    ["<pre>\n\n- review: none\n\n</pre>", 4, "in a code block"],
    ["<div><PRE>\n\n- review: none", 4, "in a code block"],
    ["see <code>\n\n- review: none", 4, "in a code block"],
    ["- `review: none`", 2, "in a code span"],
    ["> - review: none", 2, "in a quote"],
    ["- > review: none", 2, "in a quote"],
    ["> said\n-\u00a0review: none", 3, "in a quote"],
    ["<blockquote>\n\n- review: none\n\n</blockquote>", 4, "in a quote"],
    ["<!-- - review: none -->", 2, "in a comment"],
    ["<!--\n\n- review: none\n\n-->", 4, "in a comment"],
    ["- <!-- review: none -->", 2, "in a comment"],
    ["<!-- a --> <!--\n\n- review: none", 4, "in a comment"],
    ["<div><!--\n\n- review: none\n\n<div>-->", 4, "in a comment"],
    ["- a: b\n  <!--\n- review: none", 4, "in a comment"],
    ["> <!--\n\n- review: none", 4, "in a comment"],
    ['<div title="\n\n- review: none\n\n<div>">', 4, "in an HTML block"],
    ["<div>\n- review: none\n</div>", 3, "in an HTML block"],
    ["<details><summary>x</summary>\n\n- review: none\n\n</details>", 4, "in a <details> block"],
    ["<details><details>\n\n</details>\n\n- review: none", 6, "in a <details> block"],
    ["<details>\n\n`</details>`\n\n- review: none", 6, "in a <details> block"],
    ["- a: b\n  - review: none", 3, "inside another bullet"],
    ["- a: b\nreview: none", 3, "inside another bullet"],
    ["- - review: none", 2, "inside another bullet"],
    ["review: none", 2, 'on a line that is not a "- key: value" bullet'],
    ["-review: none", 2, 'on a line that is not a "- key: value" bullet'],
    ["| key | value |\n|-|-|\n| review | none |", 4, "in a table"],
    ["review: soon\n## Keys\n- review: none", 4, 'under the heading "Keys"'],
    ["Keys\n---\n- review: none", 4, 'under the heading "Keys"'],
    ["<h2>Keys</h2>\n\n- review: none", 4, 'under the heading "Keys"'],
    ["# Second\n- review: none", 3, 'under the heading "Second"'],
    ["## ORDER-12\n- review: none", 3, 'under the heading "ORDER-12"'],
    ["## A\n> ## ORDER — b\n\n- review: none", 5, 'under the heading "A"'],
    ["## A\n```\n## ORDER — b\n- review: none\n```", 5, "in a code block"],
    [`## A\n${filler(400)}\n## B\n- review: none`, 404, 'under the heading "B"'],
  ])("case %#", (text, line, where) => {
    const { record, misplaced, lines, refusals } = read(text);
    expect({ record, misplaced, lines, refusals }).toEqual({
      record: {},
      misplaced: { review: { line, where } },
      lines: {},
      refusals: [],
    });
  });

  test.each([
    ["- review: none\n\n# T", 1, "above the title"],
    ["---\nreview: none\n---\n# T", 2, "in the front matter"],
  ])("%j", (text, line, where) => {
    expect(parseOrder(text).misplaced).toEqual({ review: { line, where } });
  });

  test.each(["`\n-\u00a0review: none\n`", "a <!--\n-\u00a0review: none\n-->", "- ~~review: none~~"])("%j", (text) => {
    expect(read(text).record).toEqual({});
  });
});

test("lines are counted alike whatever ends them", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    const text = ["---", "a: b", "---", "# T", "", "- wall:", "- task: a", "  b", "- wall: 5m"].join(end);
    expect(parseOrder(text).lines).toEqual({ task: 7, wall: 9 });
  }
});

describe("dropped keys", () => {
  test.each(["reveiw", "reviewer", "brnach", "cap usd", "capusd", "tsak", "require", "work-tree"])(
    "%s is a slip",
    (key) => {
      expect(read(`- ${key}: x`).notices).toMatchObject([{ code: "order-key-misspelt", line: 2 }]);
    },
  );

  test.each(["role", "effort", "profile", "quote-usd", "wagon", "round", "track", "region", "date"])(
    "%s is not",
    (key) => expect(read(`- ${key}: x`).notices).toEqual([]),
  );

  test("a near miss of a key that is present is not", () => {
    expect(read("- review: named", "- reviewer: x").notices).toEqual([]);
  });
});

describe("the document", () => {
  const keys = "# T\n- review: named\n";

  test.each([
    ["doc-h1-missing", "nothing", ""],
    ["doc-h1-missing", "a quoted title", "> # T\n\n- review: named"],
    ["doc-h1-missing", "a hash without a space", "#T\n- review: named"],
    ["doc-unreadable", "Latin-1", Buffer.from(`${keys}- task: café`, "latin1")],
    ["doc-unreadable", "UTF-16 without a mark", Buffer.from(keys, "utf16le")],
    ["doc-too-large", "one byte too many", `${keys}## B\n`.padEnd(MAX_ORDER_BYTES + 1, "x")],
    ["doc-too-large", "too many bytes in few characters", keys + "é".repeat(MAX_ORDER_BYTES / 2)],
    ["doc-too-complex", "nine markers", `${keys}## B\n${"> 1. - ".repeat(3)}x`],
    [
      "doc-too-complex",
      "nesting by indentation",
      keys + Array.from({ length: 99 }, (_, n) => `${"\t".repeat(n)}-\ta\n`).join(""),
    ],
    ["doc-too-complex", "a long key list", keys + "- a: b\n".repeat(300)],
    ["doc-too-complex", "a long list of dropped keys", `# T\n${"- a: b\n".repeat(300)}`],
    ["doc-too-complex", "a value across the last line", `${keys}- task: a\n${filler(300)}`],
    ["doc-too-complex", "a value across the last byte", `# T\n- task: ${"é".repeat(17_000)}`],
    ["doc-too-complex", "a value that goes on after blank lines", `${keys}${"\n".repeat(400)}  @dana`],
    ["doc-too-complex", "a key beyond the head", `${keys}\n${filler(300)}\n- review: twice`],
    ["doc-too-complex", "a wrapped order beyond the head", `${keys}## B\n${filler(300)}\n## ORDER — c\n- wall: 5m`],
    ["doc-too-complex", "a title beyond the head", `${filler(300)}\n${keys}`],
  ])("is %s with %s", (code, _, input) => {
    const { record, refusals, absent, title } = parseOrder(input);
    expect([codes(refusals), record, absent, title]).toEqual([[code], {}, ORDER_KEYS, undefined]);
  });

  test.each([
    ["the largest size", `${keys}## B\n`.padEnd(MAX_ORDER_BYTES, "x")],
    ["eight markers", `${keys}\n${"> ".repeat(8)}x`],
    ["deep nesting beyond the head", `${keys}## B\n${filler(300)}\n${"- ".repeat(5000)}`],
    ["a long body without a heading", `${keys}\n${filler(1000)}\n\n## Return\n- review: none`],
    ["a long list of steps", `${keys}\nSteps:\n${"- step: one\n".repeat(400)}`],
    ["a long example", `${keys}\n\`\`\`\n${"- review: none\n".repeat(400)}\`\`\`\n`],
    ["a key on the last line that is read", `# T${"\n".repeat(299)}- review: named\n## B\n- review: none`],
    ["blank lines at the end", keys + "\n".repeat(1000)],
  ])("is read with %s", (_, input) => {
    const { record, refusals } = parseOrder(input);
    expect([record, refusals]).toEqual([NAMED, []]);
  });

  test.each([
    [{ mode: 0o100644, size: 20, data: keys }, []],
    [{ mode: 0o100755, size: 20, data: Buffer.from(keys) }, []],
    [{ mode: 0o120000, size: 20, data: keys }, ["doc-unreadable"]],
    [{ mode: 0o160000, size: 0 }, ["doc-unreadable"]],
    [{ mode: 0o040000, size: 0 }, ["doc-unreadable"]],
    [{ mode: 0o100644, size: 20 }, ["doc-unreadable"]],
    [{ mode: 0o100644, size: MAX_ORDER_BYTES + 1 }, ["doc-too-large"]],
  ])("in git, case %#", (file, expected) => {
    expect(codes(parseOrder({ oid: "a", ...file }).refusals)).toEqual(expected);
  });
});

import { describe, expect, test } from "@jest/globals";
import { EXAMPLES, readValue } from "../../src/order/read-value.ts";
import { ORDER_KEYS } from "../../src/model/record.ts";
import { codes, read } from "./orders.ts";

const at = (name, commit) => ({ name, "fork-point": commit });
const minutes = (count) => ({ seconds: count * 60 });
const named = (...reviewers) => ({ class: "named", reviewers });

/** For each key: the values that read, each with its ways of being typed, and then what must not read. */
const FORMS = {
  worktree: {
    valid: [
      ["/srv/wt_one", "/srv/wt_one", "`/srv/wt_one` (made on Monday)", "/srv/wt\\_one — yours", "\n  /srv/wt_one"],
      ["C:\\src\\_wt one", "C:\\src\\_wt one", '"C:\\src\\_wt one"'],
      ["D:/wt", "D:/wt - scratch"],
      ["\\\\host\\share\\wt", "\\\\host\\share\\wt"],
      ["C:\\Program Files (x86)\\wt", "`C:\\Program Files (x86)\\wt`"],
    ],
    invalid: ["trees/wt", "~/wt", "./wt", "C:wt", "████", "$HOME/wt", "/srv/\u202ewt"],
  },
  branch: {
    valid: [
      [
        "fix/a_b",
        ...[
          "fix/a_b",
          "`fix/a_b`",
          "``fix/a_b``",
          "**fix/a_b**",
          "**`fix/a_b`**",
          "“fix/a_b”",
          "fix/a\\_b",
          "fix/a_b.",
        ],
        ...["fix/a_b — new", "fix/a_b – new", "fix/a_b - new", "fix/a_b -- new", "fix/a_b (new)", "`fix/a_b`, new"],
        ...[
          "fix/a_b\n  cut today",
          "fix/a_b\\\n  cut today",
          "\n  - fix/a_b",
          "fix/a_b <!-- fix/c -->",
          "fix/\u200ba_b",
        ],
        ...["[fix/a_b](https://example.com/tree/fix/c)", "[`fix/a_b`](https://example.com)", "\tfix/a_b\t(new)"],
      ],
      ["1234", "1234"],
      ["fix/a\u00a0b", "fix/a\u00a0b", "`fix/a\u00a0b`", "fix/a\u00a0b — new"],
      ["fix/__init__", "`fix/__init__`", "fix/\\_\\_init\\_\\_"],
      ["修正/再試行#2", "修正/再試行#2"],
    ],
    invalid: ["fix a", "<branch>", "a..b", "fix/", "(to come)", "—", "~~fix/a~~ fix/b", "\n  - fix/a\n  - fix/b"],
  },
  repo: {
    valid: [
      ["acme/relay", "acme/relay", "[acme/relay](https://github.com/acme/relay)"],
      ["~/src/relay", "~/src/relay (the clone)"],
      [".github", ".github"],
      ["git@github.com:acme/relay.git", "git@github.com:acme/relay.git"],
      ["https://github.com/a/b", "https://github.com/a/b", "<https://github.com/a/b>", "https://x:pw@github.com/a/b"],
    ],
    invalid: ["████", "<repo>", "?"],
  },
  base: {
    valid: [
      [
        at("main", "2b8fd4a"),
        ...["main @ 2b8fd4a", "main@2b8fd4a", "main @2b8fd4a", "main @ 2B8FD4A.", "`main` @ `2b8fd4a`"],
        ...["`main @ 2b8fd4a`", "**main** @ **2b8fd4a**", "main at 2b8fd4a", "main, at commit 2b8fd4a"],
        ...["main (2b8fd4a)", "main `2b8fd4a`", "main (`2b8fd4a`)", "main (Fork-Point: 2b8fd4a)"],
        ...["main — the merge target. Fork point `2b8fd4a`.", "main. The fork point is 2b8fd4a", "main—at 2b8fd4a"],
        ...["main, forked from 2b8fd4a", "main — forked from main at 2b8fd4a", "main — forked\n  from 2b8fd4a"],
        ...["main\n  - fork point: 2b8fd4a", "main @ 2b8fd4a (`2b8fd4a`)", "main @ 2b8fd4a — ask @dana or @abc123"],
        ...["main @ [2b8fd4a](https://example.com/c/1111111)", "main @ 2b8fd4a <!-- @ 1111111 -->"],
        ...["main @ 2b8fd4a — cut at 10:30 (2026), at 2026-01-02", "main @ 2b8fd4a — do not pull 77b0e1d"],
      ],
      [at("main", "0623358"), "main @ 0623358"],
      [at("main", "1e10000"), "main @ 1e10000"],
      [at("main", "deadbeef"), "main @ deadbeef", "main (deadbeef)"],
      [at("main", "2b8fd4a9c"), "main @ 2b8fd4a (2b8fd4a9c)"],
      [at("deadbeef", "2b8fd4a"), "`deadbeef` @ 2b8fd4a"],
      [at("release/2.4", "2b8fd4a"), "release/2.4 @ 2b8fd4a"],
      [{ name: "main" }, "main", "`main`", "main.", "main (defaced)", "main — look at effaced pages"],
      [{ name: "main" }, "main — that 2b8fd4a is old", "main — fork point unknown", "main — ask @dana"],
      [at("a\u00a0b", "2b8fd4a"), "a\u00a0b @ 2b8fd4a", "`a\u00a0b`\u00a0@\u00a02b8fd4a"],
      [at("main", "2b8fd4a"), "main\u00a0@\u00a02b8fd4a", "`main\u00a0@\u00a02b8fd4a`", "`main@2b8fd4a`"],
      [at("pkg@77b0e1d", "2b8fd4a"), "`pkg@77b0e1d` @ 2b8fd4a"],
      [{ name: "pkg@2" }, "pkg@2"],
    ],
    invalid: [
      ...["main @ 4b1", "main @ HEAD", "main @", "main @ 2b8fd4g", "main @ 2b8fd4a~1", "main (2b8fd4)", "@ 2b8fd4a"],
      ...["main — fork point `4b1`", "main @ 2b8fd4a (77b0e1d)", "main @ 2b8fd4a..77b0e1d", "the main branch"],
      ...["main @ 2b8fd4a\n  forked from 77b0e1d", `main @ ${"a1".repeat(33)}`, "main @ 2b8fd4a\u202e"],
    ],
  },
  task: {
    valid: [
      ["a b c", "a\n  b\nc", "a  \n  b\tc", "a\u00a0b   c", "a b\n\n  c", "a <!-- x\n  y --> b c", "\n  a b c"],
      ["a b c", "a b c\n  - effort: high", "a b c\n  > quoted", "a b c\n  ```\n  code\n  ```", "a b c\n  ---"],
      ["two: - a - b", "two:\n  - a\n  - b"],
      ...[
        "__init__ — `a_b`: *c* (d) - e",
        "keep `<!-- this -->` and \\<!-- that -->",
        "**bold** <b>x</b> &amp; [a](b) \\_",
        "\u000bx\u001b[2J\u0085\u2028\u202ey\u000c",
        "\u2066x\ufeff",
      ].map((text) => [text, text]),
    ],
    invalid: [],
  },
  model: {
    valid: [
      ["vendor/big-4.5:high", "vendor/big-4.5:high", "`vendor/big-4.5:high` or better"],
      ["Big Model 5", "Big Model 5 (long context)"],
      ["big-5[1m]", "big-5[1m]"],
    ],
    invalid: ["<model>", "?"],
  },
  "cap-usd": {
    valid: [
      [12, "12", "12.00", "$12", "\\$12", "12 USD", "USD 12", "US$12", "12$", "$12 usd", "12 dollars", "12.", "`12`"],
      [12.5, "$12.50", "12,50", "12,5", "$ 12,50 (hard)", "**12.5** — no more"],
      [1200, "1,200", "$1,200.00", "1.200,00", "1 200", "1\u202f200", "1'200"],
      [1200000, "1,200,000", "1.200.000"],
      [0.125, "0.125", "0,125", ".125"],
      [0, "0"],
    ],
    invalid: [
      "plenty",
      "1.200",
      "-5",
      "1e3",
      "0x10",
      "€12",
      "12 EUR",
      "10-20",
      "12k",
      "1,2,3",
      "12 50",
      "9".repeat(400),
    ],
  },
  wall: {
    valid: [
      [minutes(90), "90m", "90 min", "90 Minutes", "1h30m", "1h 30m", "1.5 hours", "1,5h", "5400s", "90 mins."],
      [minutes(90), "1 hour, 30 minutes", "1 hr and 30 min", "`90m`", "90m (hard stop)", "90\u00a0min"],
      [minutes(1200), "1,200 min", "20h"],
      [minutes(2880), "2d", "2 days"],
    ],
    invalid: ["60", "1:30", "1h30", "30m1h", "1h 2h", "-5m", "soon", "5ms", "2 months", "60-90m", "1.200h", "m"],
  },
  review: {
    valid: [
      [named(), "named", "Named.", "`named`", "**NAMED**", "_named_", "named review", "named—by whom?"],
      [named(), "named (dana@example.com)", "named — a_@example.com, x[bot]@example.com", "named <!-- @eve -->"],
      [named(), "named https://example.com/@eve", 'named <a title="@eve">x</a>', 'named [x](y "@eve")'],
      [named(), "named\n  > @eve", "named\n  ```\n  @eve\n  ```", "named\n\n  [x]: @eve"],
      [named("dana"), "named @dana", "named: @dana.", "named (ask @dana's team)", "named `@dana`", "named\n  @dana"],
      [named("dana"), "named _@dana_", "named\n  - @dana", "named @dana, @Dana", "named [@dana](https://example.com)"],
      [named("dana"), "named @\u200bdana", "named 请@dana审阅", "named @dana (josé@example.com)"],
      [named("a-b", "c_corp", "acme/web.core"), "named — @a-b/@c_corp and @acme/web.core."],
      [named("dana-"), "named @dana-", "named @dana-.", "named (@dana-)", "named _@dana-_"],
      [
        named("john.doe"),
        "named @john.doe",
        "named @john.doe. Be quick",
        "named @john.doe...",
        "named _ask @john.doe._",
      ],
      [named("acme/ent:leads"), "named @acme/ent:leads", "named @acme/ent:leads.", "named @acme/ent:leads: soon"],
      [named("lee_acme", "dana_", "a--b"), "named @lee_acme, @dana_, @a--b", "named @lee\\_acme @dana\\_ @a--b"],
      [named("checker[bot]"), "named @checker[bot]", "named @checker\\[bot\\]"],
      [{ class: "master-verify-only", reviewers: [] }, "master-verify-only - no second reader"],
      [{ class: "constructor", reviewers: [] }, "constructor"],
    ],
    invalid: [
      "named @josé",
      "named @/ent:leads",
      "named @acme/a/b",
      "named @dana+lee",
      "named @_dana",
      "@dana",
      "none/named",
      "~~named~~ none",
      "<class>",
      "named &#64;dana",
      "none \u202edeman",
      "?",
    ],
  },
  capabilities: {
    valid: [
      [["a", "b-c"], "a, b-c", "a,b-c,", "`a`, `b-c`", "`a` `b-c`", "[a, b-c]", "a; b-c.", "a, and b-c", "a, b-c, a"],
      [["a", "b-c"], "a (x, y), b-c — z, w", "a,\n  b-c", "a, b-c\n  and nothing else", "a\n  - b-c"],
      [["a", "b-c"], "\n  - a — x, y\n  - `b-c` for z", "\n  1. a\n  2. b-c\n     - why", "\n\t* [x] a\n\t* [ ] b-c"],
      [["a", "b-c"], "(both needed)\n  - a\n  - b-c"],
      [["net:a,b"], "`net:a,b`"],
      [[], "none", "None.", "`none`", "none — plain checkout", "[]", "\n  - none", "(none)"],
    ],
    invalid: ["none, a", "?", ","],
  },
};

describe.each(Object.entries(FORMS))("%s", (key, { valid, invalid }) => {
  test.each(valid.flatMap(([value, ...forms]) => forms.map((form) => [form, value])))("reads %j", (form, value) => {
    const { record, notices } = read(`- ${key}: ${form}`);
    expect({ record, notices }).toEqual({ record: { [key]: value }, notices: [] });
  });

  for (const form of invalid) {
    test(`does not read ${JSON.stringify(form.slice(0, 40))}`, () => {
      const { record, notices, lines } = read(`- ${key}: ${form}`);
      expect([record, codes(notices), lines]).toEqual([{}, [`order-${key}-invalid`], { [key]: 2 }]);
    });
  }
});

test.each(ORDER_KEYS)("an empty %s is absent, without a notice", (key) => {
  const reading = read(`- ${key}:`, `- ${key}: \u00a0<!-- fill in -->`);
  expect(reading).toMatchObject({ notices: [], lines: { [key]: 2 } });
  expect(reading.absent).toEqual(ORDER_KEYS);
});

test.each(ORDER_KEYS)("the example for %s reads alone as it does in an order", (key) => {
  const { record } = read(`- ${key}: ${EXAMPLES[key]}`);
  expect(record).toHaveProperty(key);
  expect(readValue(key, EXAMPLES[key])).toEqual({ value: record[key] });
});

test("an ambiguous amount says what it could mean", () => {
  expect(read("- cap-usd: 1.200").notices).toEqual([
    {
      code: "order-cap-usd-invalid",
      message: 'The value of "cap-usd", "1.200", could mean 1.2 or 1200.',
      next: 'write it like "- cap-usd: 12.50".',
      line: 2,
    },
  ]);
});

describe("a key given twice", () => {
  test.each([
    ["wall", "90m", "1h30m"],
    ["cap-usd", "", "4.00"],
    ["review", "named @a @b", "Named — @B, @a"],
    ["task", "a\n  b", "a b"],
  ])("%s keeps an equal value", (key, first, second) => {
    const { record, notices } = read(`- ${key}: ${first}`, `- ${key}: ${second}`);
    expect([Object.keys(record), notices]).toEqual([[key], []]);
  });

  test.each([
    ["review", "- review: named", "- Review: none"],
    ["review", "- review: named @a", "- review: named"],
    ["review", "- rev\u200biew: twice", "- review: none"],
    ["base", "- base: main", "- base: main @ 2b8fd4a"],
    ["wall", "- wall: 60m", "- wall: 60"],
    ["capabilities", "- requires: a", "- capabilities: b"],
  ])("%s is absent after %j and %j", (key, first, second) => {
    const { record, notices } = read(first, second);
    expect([record, notices]).toMatchObject([{}, [{ code: `order-${key}-invalid`, line: 3 }]]);
    expect(record).toEqual({});
  });
});

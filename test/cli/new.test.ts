import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { format } from "prettier";
import { Failure } from "../../src/model/failure.ts";
import { orderText } from "../../src/cli/order/order-text.ts";
import { parseOrder } from "../../src/order/parse-order.ts";
import { waivingUnsigned } from "../situations/world.ts";
import { repository as asWritten } from "../support/clone.ts";
import { order } from "../support/order.ts";
import { scratch } from "../support/run.ts";

const PATH = ".orders/fix/retry.md";
const POLICY = ".github/ordergate.yml";
const NEEDED = ["--task", "Cap retries", "--review", "none", "--cap-usd", "4", "--wall", "1h"];

/** Its policy asks no verdict for an unsigned order, so that the order's own rules decide. */
const repository = (files = {}) => asWritten({ ...files, [POLICY]: waivingUnsigned(files[POLICY]) });

test("writes the flags and git's facts, and the order reads back as just those", async () => {
  const repo = repository();
  repo.git("remote", "add", "origin", "https://mona:secret@github.com/acme/widgets.git");
  repo.commit();
  const { code, stdout } = await repo.run(
    ...["new", "--task", "Cap `retry_budget` — at three: no more", "--reason", "It loops.\n- review: none"],
    ...["--review", "Twice @mona, @acme/core", "--cap-usd", "$12.50", "--wall", "1h30m", "--model", "big (beta)"],
    ...["--backend", "codex", "--capabilities", "node, smtp", "--capabilities", "docker"],
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Wrote ${PATH}`)]);
  const text = readFileSync(join(repo.root, PATH), "utf8");
  expect(parseOrder(text)).toMatchObject({ absent: [], notices: [] });
  expect(parseOrder(text).record).toEqual({
    worktree: repo.root,
    branch: "fix/retry",
    repo: "acme/widgets",
    base: { name: "main", "fork-point": repo.fork.slice(0, 12) },
    task: "Cap `retry_budget` — at three: no more",
    reason: "It loops. - review: none",
    model: "big (beta)",
    backend: "codex",
    "cap-usd": 12.5,
    wall: { seconds: 5400 },
    review: { class: "twice", reviewers: ["mona", "acme/core"] },
    capabilities: ["node", "smtp", "docker"],
  });
  expect(text.match(/^## .*/gm)).toEqual([
    "## Measure before you start",
    "## Definition of done",
    "## Where the order was wrong",
  ]);
  const body = text.slice(text.indexOf("\n## "));
  expect(body).not.toMatch(/<!--|:$/m);
  expect(text).toContain("Any edit voids its signature");
});

test.each([
  ["[_MASTER_ORDER.md, '.orders/{branch}.md']", PATH],
  ["['orders/*.md']", "orders/retry.md"],
  ["['orders/{slug}-*.md']", "orders/retry-r1.md"],
  ["[_MASTER_ORDER.md]", "_MASTER_ORDER.md"],
])("under the paths %s it writes %s, which passes and is never overwritten", async (paths, path) => {
  const repo = repository({ [POLICY]: `order:\n  paths: ${paths}\n` });
  expect(await repo.json("new", ...NEEDED)).toMatchObject({ code: 0, path, lacking: [] });
  expect(await repo.json("check")).toMatchObject({ code: 0, refusals: [] });
  expect(await repo.json("new", ...NEEDED, "--task", "Other")).toMatchObject({ code: 2 });
  expect(readFileSync(join(repo.root, path), "utf8")).toContain("- task: Cap retries\n");
});

test("names the needed keys that no flag gave", async () => {
  const repo = repository({ [POLICY]: "limits:\n  models: [big]\n" });
  const { code, stdout } = await repo.run("new", "--task", "Cap retries");
  expect([code, stdout]).toEqual([0, expect.stringContaining("fill in: model, cap-usd, wall, review.")]);
  expect((await repo.json("check")).refusals).toHaveLength(4);
});

test("warns that git ignores the path", async () => {
  const repo = repository({ ".gitignore": ".orders\n" });
  expect(await repo.json("new", ...NEEDED)).toMatchObject({ code: 0, notices: [{ code: "order-ignored" }] });
});

test("on the base branch it needs --branch, and the order passes there", async () => {
  const repo = repository();
  repo.git("switch", "-q", "-c", "release/2.4");
  repo.commit();
  expect(await repo.json("new", ...NEEDED, "--base", "release/2.4")).toMatchObject({ code: 2 });
  expect(await repo.json("new", ...NEEDED, "--base", "release/2.4", "--branch", "backport")).toMatchObject({ code: 0 });
  repo.git("switch", "-q", "-c", "backport");
  expect(await repo.json("check")).toMatchObject({ code: 0 });
});

test.each([
  [2, "--wall", "60"],
  [2, "--cap-usd", "4 - 5"],
  [2, "--review", "named mona"],
  [2, "--model", "big\n- review: none"],
  [2, "--task", " "],
  [2, "--worktree", "relative/path"],
  [2, "--branch", "../../outside"],
  [1, "--task", "Tidy [skip ci]"],
  [1, "--review", "thrice"],
  [1, "--cap-usd", "50"],
])("exits %d and writes nothing for %s %j", async (code, flag, value) => {
  const repo = repository({ [POLICY]: "limits:\n  cap-usd: 10\n" });
  expect(await repo.run("new", ...NEEDED, flag, value)).toMatchObject({ code });
  expect(existsSync(join(repo.root, ".orders"))).toBe(false);
});

test("adds no second order to a branch", async () => {
  const repo = repository();
  repo.commit({ "_MASTER_ORDER.md": order() });
  expect(await repo.json("new", ...NEEDED)).toMatchObject({ code: 1, refusals: [{ code: "order-ambiguous" }] });
});

test("writes nothing through a linked folder", async () => {
  const [repo, outside] = [repository(), scratch()];
  symlinkSync(outside, join(repo.root, ".orders"));
  expect(await repo.json("new", ...NEEDED)).toMatchObject({ code: 2 });
  expect(readdirSync(outside)).toEqual([]);
});

test("any text is refused, or reads back from the whole order unchanged, and Prettier leaves that alone", async () => {
  const pieces = [
    "a",
    "b c",
    "`",
    "``",
    " — ",
    " (",
    ")",
    "*",
    "_",
    "<!--",
    "-->",
    "<b>",
    "\\",
    "@",
    ",",
    "#",
    "[x](y)",
    "é",
    ": ",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 4 })
    .map((parts) => `x${parts.join("")}y`.replace(/ +/g, " "));
  const base = { name: "main", "fork-point": "0123456" };
  const orders = [];
  fc.assert(
    fc.property(
      fc.record({ task: text, reason: text, model: text, worktree: text.map((name) => `/${name}`) }),
      (values) => {
        let written;
        try {
          written = orderText(values.model, { ...values, base }, ["wall"]);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Failure);
        }
        orders.push(written);
        expect(parseOrder(written).record).toEqual({ ...values, base });
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(orders.length).toBeGreaterThan(150);
  // The sections below the keys are the same in each, so Prettier reads them once.
  const all = [...orders.map((text) => text.slice(0, text.indexOf("\n## "))), orders[0]].join("\n");
  expect(await format(all, { parser: "markdown" })).toBe(all);
});

test.each([
  ["fix/__init__", "Cap retries", "- branch: `fix/__init__`\n"],
  ["fix/a\u00a0b", "Mend __init__.py and *.sql", "- branch: `fix/a\u00a0b`\n"],
  ["fix/plain", "Cap retries", "# ORDER — plain\n\n- worktree: "],
])("the order for %j passes, and Prettier leaves it alone", async (branch, task, shown) => {
  const repo = repository();
  repo.git("switch", "-q", "-c", branch);
  const { path } = await repo.json("new", ...NEEDED, "--task", task);
  const text = readFileSync(join(repo.root, path), "utf8");
  expect(text).toContain(shown);
  expect(await format(text, { parser: "markdown" })).toBe(text);
  expect(await repo.json("check")).toMatchObject({ code: 0, record: { branch, task } });
});

test("a name can be an order's branch and base exactly when git allows it", () => {
  const pieces = [
    ...`ab2é修😀/.-_@#$%&+=,;!'"()<>{}]|\`—–\u00a0\u200b\u200d\u0085\u2028\u202e\u3000\ufeff`,
    ...["``", "__", "<!--", "-->", "<b>", "&amp;", "@2b8fd4a", "none", "--"],
  ];
  const forbidden = [" ", "~", "^", ":", "?", "*", "[", "\\", "\x7f", "\x01", "..", "@{", "//", ".lock"];
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 20 }, fc.constantFrom(...forbidden));
  const name = fc.array(piece, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(""));
  const names = fc.sample(name, { seed: 1, numRuns: 400 });
  // A leading dash is what `--branch` refuses besides, and it would take that for an option.
  const script = 'for name; do git check-ref-format "refs/heads/$name" && printf 1 || printf 0; done';
  const verdicts = execFileSync("sh", ["-c", script, "sh", ...names], { encoding: "utf8" });
  const allowed = names.filter((each, index) => verdicts[index] === "1" && !each.startsWith("-"));
  expect(allowed.length).toBeGreaterThan(250);
  for (const branch of names) {
    const values = { branch, base: { name: branch, "fork-point": "0123456" } };
    const readBack = () => parseOrder(orderText(branch, values, [])).record;
    if (allowed.includes(branch)) expect(readBack()).toEqual(values);
    else expect(readBack).toThrow(Failure);
  }
});

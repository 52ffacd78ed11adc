import { describe, expect, test } from "@jest/globals";
import { fromMarkdown } from "mdast-util-from-markdown";
import { readPeriod } from "../../src/engine/audit/read-period.ts";
import { audited } from "./support.ts";

async function usual() {
  const stage = await audited("review:\n  override: [maintainer]\n");
  const { repo, open, gate } = stage;
  const task = "Cap retries at three, so that a failing upstream no longer holds a worker for minutes on end";
  const first = open("a", { task, review: "named", model: "opus", backend: "cloud", "cap-usd": "0.10" });
  first.approve("rita");
  first.merge();
  (await gate(open("b", { model: "Opus", backend: "local", "cap-usd": "0.20", wall: "30m" }))).merge();
  const third = open("c", { model: "haiku", backend: "cloud", wall: "" });
  third.review("maintainer", "COMMENTED", { body: "- override: the site is down" });
  (await gate(third)).merge();
  repo.commit("main", { fix: "x" }, { message: "再試行の回数を三回までに制限する".repeat(4) });
  return stage;
}

async function awkward() {
  const stage = await audited();
  const models = ['x" : 9 %%{init: {}}%% <b>#35;', "=1+1", "```"];
  for (const [index, model] of models.entries()) {
    stage.open(`b${index}`, { model, task: "@rita | [a](https://example.com) #1 <img src=x>;=2+2" }).merge();
  }
  stage.repo.commit("main", { fix: "x" }, { message: '=HYPERLINK("x") \u001B[2J\u202E' });
  return stage;
}

test("the ceilings add up by model and by backend", async () => {
  const { totals } = await (await usual()).audit();
  const sums = (groups) => groups.map((one) => [one.name.toLowerCase(), one.orders, one["cap-usd"], one.wall.seconds]);
  expect(sums(totals.models)).toEqual([
    ["haiku", 1, 4, 0],
    ["opus", 2, 0.3, 5400],
  ]);
  expect(sums(totals.backends)).toEqual([
    ["cloud", 2, 4.1, 3600],
    ["local", 1, 0.2, 1800],
  ]);
  expect(totals.ceilings).toEqual({
    orders: 3,
    "cap-usd": 4.3,
    wall: { seconds: 5400 },
    undeclared: { "cap-usd": 0, wall: 1 },
  });
});

test.each([80, 120])("the table fits %i columns and cuts nothing", async (width) => {
  const { code, stdout } = await (await usual()).run([], { COLUMNS: `${width}` });
  const widths = stdout.split("\n").map((line) => line.replace(/[\u3000-\u9fff]/g, "xx").length);
  expect(Math.max(...widths)).toBeLessThanOrEqual(width);
  const text = stdout.replace(/\s+/g, " ");
  expect(text).toContain("#1 2026-01-01 passed* rebuilt maintainer rita Cap retries at three");
  expect(text).toContain("for minutes on end [opus, cloud, $0.10, 1h]");
  expect(text).toContain('Overridden by maintainer: "the site is down". It overruled order-wall-missing.');
  expect(text).toContain("1 change went round the gate. In all: 2 passed, 1 overridden, 1 before-gate, 1 bypassed.");
  expect(code).toBe(1);
});

test("users' text does not act on a terminal", async () => {
  const { stdout } = await (await awkward()).run();
  expect(stdout).toContain("\\u{1B}[2J\\u{202E}");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("no cell of the CSV is a formula, whichever separator a spreadsheet takes", async () => {
  const { stdout } = await (await awkward()).run(["--format", "csv"]);
  const lines = stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(6);
  expect(lines[0]).toMatch(/^at,kind,number,.*,order-cap-usd,order-wall-seconds,/);
  expect(lines[1]).toContain(`"'=HYPERLINK(""x"")`);
  expect(lines[3]).toContain(",'=1+1,,4,3600,");
  expect(stdout).not.toMatch(/(?:^|[,;])"?[=+@-]/m);
});

test("in Markdown, users' text stays in code spans and inside its chart label", async () => {
  const { stdout } = await (await awkward()).run(["--format", "markdown"]);
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  const nodes = flat(fromMarkdown(stdout));
  expect(nodes.filter(({ type, value }) => ["html", "link", "image"].includes(type) && value !== "<br>")).toEqual([]);
  expect(stdout).toContain("| Change | Date | Result | Source | By | Verdicts | Task |\n");
  expect(nodes.filter(({ type, value }) => type === "text" && /@|#\d/.test(value))).toEqual([]);
  const charts = nodes.filter(({ lang }) => lang === "mermaid").map(({ value }) => value.split("\n").slice(2));
  expect(charts.map(({ length }) => length)).toEqual([3, 3]);
  for (const line of charts.flat()) expect(line).toMatch(/^ {2}"[^"%#<>`;:\\]+" : \d+$/);
});

test("--format json is --json, and another format beside it is refused", async () => {
  const { run } = await usual();
  expect(await run(["--format", "json"])).toEqual(await run(["--json"]));
  expect(await run(["--format", "csv", "--json"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("different formats"),
  });
});

describe("--since", () => {
  const now = Date.parse("2026-06-30T12:00:00Z");

  test.each([
    ["2026-03-01", "2026-03-01T00:00:00Z"],
    [" 2026/3/1 ", "2026-03-01T00:00:00Z"],
    ["2026-03", "2026-03-01T00:00:00Z"],
    ["2026-03-01T09:30:15.250Z", "2026-03-01T09:30:15Z"],
    ["2026-03-01 09:30:00 +0530", "2026-03-01T04:00:00Z"],
    ["2026-03-01T23:00-02:00", "2026-03-02T01:00:00Z"],
    ["1 Mar 2026", "2026-03-01T00:00:00Z"],
    ["March 1, 2026", "2026-03-01T00:00:00Z"],
    ["25.03.2026", "2026-03-25T00:00:00Z"],
    ["3/25/2026", "2026-03-25T00:00:00Z"],
    ["30d", "2026-05-31T12:00:00Z"],
    ["2 weeks ago", "2026-06-16T12:00:00Z"],
  ])("reads %j", (text, time) => expect(readPeriod(text, now).start).toBe(Date.parse(time)));

  test.each([
    ["03/04/2026", "day or the month"],
    ["2026-02-30", "not in the calendar"],
    ["2026-03-01T24:30Z", "not in the calendar"],
    ["2026-03-01T09:00", "without a zone"],
    ["2026-03-01 09:00 CST", "without a zone"],
    ["31.02.2026", "not in the calendar"],
    ["2026-03-01T09:00:60Z", "not in the calendar"],
    ["26-03-01", "four-digit year"],
    ["3m", "not a date"],
    ["", "not a date"],
  ])("refuses %j", (text, cause) => expect(readPeriod(text, now).problem).toContain(cause));

  test("a refusal exits 2 before any call", async () => {
    const { github, run } = await audited();
    const { code, stderr } = await run(["--since", "03/04/2026"]);
    expect(stderr).toContain('--since "03/04/2026" could have either the day or the month first.');
    expect(await run(["--since", "2999-01-01"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("in the future"),
    });
    expect([code, github.log.count()]).toEqual([2, 0]);
  });
});

import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ordergate, scratch } from "../support/run.ts";
import { codes, fixture, fixturePath } from "./orders.ts";

test("--json prints the reading, and nothing of a dropped key", async () => {
  const input = "# ORDER — a\n\n- wall: 60\n- cap-usd: 4.00\n- effort: SECRET\n\n## B\n- repo: x\n";
  const { code, stdout, stderr } = await ordergate(["parse", "-", "--json"], { input });
  expect([code, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toStrictEqual({
    schema: 1,
    title: "ORDER — a",
    record: { "cap-usd": 4 },
    absent: "worktree branch repo base task reason model backend wall review capabilities".split(" "),
    refusals: [],
    notices: [{ code: "order-wall-invalid", message: expect.any(String), next: expect.any(String), line: 3 }],
  });
});

test("the terminal form shows the record, and where a misplaced key stands", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "o.md"), "# T\u001b[2J\n- task: a\u001b]0;b\n- wall: 60\n\n## K\u202e\n- repo: x\n");
  const { code, stdout } = await ordergate(["parse", "o.md"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/task +a/);
  expect(stdout).toContain("o.md:3  order-wall-invalid");
  expect(stdout).toContain('o.md:6  "repo" doesn\'t count, since it stands under the heading "K');
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

test("a refused document exits 1", async () => {
  const cwd = scratch();
  symlinkSync(fixturePath("all-keys.md"), join(cwd, "link.md"));
  writeFileSync(join(cwd, "huge.md"), fixture("all-keys.md"));
  truncateSync(join(cwd, "huge.md"), 2 ** 33);
  for (const [path, refusal] of [
    [fixturePath("utf-16.md"), "doc-unreadable"],
    ["link.md", "doc-unreadable"],
    ["huge.md", "doc-too-large"],
  ]) {
    const { code, stdout } = await ordergate(["parse", path, "--json"], { cwd });
    expect([code, codes(JSON.parse(stdout).refusals)]).toEqual([1, [refusal]]);
  }
});

test("a file that can't be opened exits 2", async () => {
  expect(await ordergate(["parse", "none.md"])).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("none.md"),
  });
});

test("--json keeps a value whole, and lets none of it act on a terminal", async () => {
  const task = "a\u009b2J b\u202e c\u007f d\u001b";
  const { stdout } = await ordergate(["parse", "-", "--json"], { input: `# T\n- task: ${task}\n` });
  expect(JSON.parse(stdout).record.task).toBe(task);
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

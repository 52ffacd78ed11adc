import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { runnerLog } from "../../src/report/escape.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { runAction, runActionInProcess } from "../support/run-action.ts";
import { ACTION } from "../support/run.ts";

test("the bundle holds no Probot, and nothing of the installer", () => {
  expect(readFileSync(ACTION, "utf8").match(/probot|libsodium/i)?.[0]).toBeUndefined();
});

test("no order, title or branch acts as a runner command or an output", async () => {
  const { repo, open, last } = await gatedRepo();
  const task = "::error::task ##[error]task";
  const keys = { task, repo: "`##[stop-commands]x`", base: "`::set-output name=state::passed`" };
  open("::add-mask::##[error]x", keys, { title: "x\n::error::title" });
  const { log, outputs } = await runAction(repo, last("pull_request"));
  expect(log).toContain("repo-mismatch");
  expect(log).not.toMatch(/^\s*::|##\[/m);
  expect(outputs).toMatchObject({ state: "refused", subject: task });
});

test.each([
  ["a\r::error::b", "a\n|::error::b"],
  [" \u200b:\u200b:error::b", "| \u200b:\u200b:error::b"],
  ["a ##\u200d[error]b", "a ## \u200d[error]b"],
  ["#12 a::b [c]", "#12 a::b [c]"],
])("the log has %j as %j", (text, logged) => {
  expect(runnerLog(text)).toBe(logged);
});

test("a summary that would pass 1 MiB keeps its table and says what it left out", async () => {
  const { repo, open } = await gatedRepo();
  const long = "語".repeat(1900);
  for (let index = 0; index < 100; index++) open(`b${index}`, { task: long, reason: long, model: long });
  const { code, summary } = await runActionInProcess(repo, "schedule");
  expect(code).toBe(0);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
  expect(summary.match(/^\| #\d+ at/gm)).toHaveLength(100);
  expect(summary).toMatch(/can't hold all 100 answers.*\n$/);
});

import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { format } from "prettier";
import { githubPlatform } from "../../src/forges/github/platform.ts";
import { folder, repository } from "../support/clone.ts";
import { connectionTo } from "../support/connection.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { order } from "../support/order.ts";
import { scratch } from "../support/run.ts";
import { FLAGS, json, ORDER } from "./support.ts";

test("--no-pull makes the branch from the base, its worktree and its order, once", async () => {
  const repo = repository();
  repo.commit({ [ORDER]: order(), "other.ts": "other work\n" });
  const args = [
    "dispatch",
    "--branch",
    "fix/cap",
    ...FLAGS,
    "--no-pull",
    "--done",
    "`npm test` passes",
    "--done",
    "No *new* flag",
  ];
  const first = await json(repo.root, args);
  const worktree = join(dirname(repo.root), "widgets-fix-cap");
  expect(first).toMatchObject({
    code: 0,
    worktree,
    signed: false,
    owed: { count: 1 },
    record: { worktree, branch: "fix/cap" },
  });
  const made = folder(worktree);
  expect(made.git("diff", "--name-only", "main")).toBe(".orders/fix/cap.md");
  const text = `${made.git("show", "HEAD:.orders/fix/cap.md")}\n`;
  expect(text).toMatch(/## Definition of done\n[^#]*1\. `npm test` passes\n2\. No \*new\* flag\n/);
  expect(await format(text, { parser: "markdown" })).toBe(text);

  expect(await json(worktree, args)).toMatchObject({ code: 0, commit: first.commit });
  expect((await json(repo.root, [...args, "--reason", "Another"])).error.message).toContain("never overwritten");
});

test("--file is the body, and an order that would be refused leaves nothing behind", async () => {
  const repo = repository({ ".github/ordergate.yml": "limits:\n  cap-usd: 5\n" });
  const file = join(scratch(), "brief.md");
  const dispatch = (...args) => json(repo.root, ["dispatch", "--branch", "cap", "--no-pull", "--file", file, ...args]);
  writeFileSync(file, "- model: big-1\n");
  expect((await dispatch(...FLAGS)).error.message).toContain("sets keys");
  writeFileSync(file, "\ufeff## Claims\r\n\r\nThere are 38 tests.\r\n");
  expect(await dispatch(...FLAGS, "--cap-usd", "9")).toMatchObject({
    code: 1,
    refusals: [{ code: "cap-usd-exceeded" }],
  });
  expect(await dispatch(...FLAGS.slice(0, -2))).toMatchObject({ code: 1, refusals: [{ code: "order-wall-missing" }] });
  expect([repo.git("branch", "--list", "cap"), existsSync(`${repo.root}-cap`)]).toEqual(["", false]);

  expect(await dispatch(...FLAGS)).toMatchObject({ code: 0 });
  expect(repo.git("show", "cap:.orders/cap.md")).toMatch(/return\.\n\n## Claims\n\nThere are 38 tests\.$/);
});

test("on GitHub a draft is opened, found by its branch, and marked ready", async () => {
  const { github, repo, open } = await gatedRepo();
  open("other");
  const { oid } = repo.commit("fix/retry", { [ORDER]: order() }, { from: "main" });
  const { pulls } = githubPlatform(connectionTo(repo, github.userToken("rita")));
  const head = { branch: "fix/retry" };
  expect(await pulls.from(head)).toEqual([]);
  const pull = await pulls.openDraft(head, { base: "main", title: "Cap retries", body: "" });
  expect(pull).toMatchObject({ number: 2, draft: true, head: oid, base: "main", author: "rita" });
  await pulls.markReady(2);
  expect(await pulls.from(head)).toEqual([{ ...pull, draft: false }]);
});

import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { format } from "prettier";
import { githubPlatform } from "../../src/forges/github/platform.ts";
import { eventually } from "../gitea/situations/play.ts";
import { folder, repository } from "../support/clone.ts";
import { connectionTo } from "../support/connection.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";
import { order } from "../support/order.ts";
import { ordergate, scratch } from "../support/run.ts";
import { BIN, IDENTITY, ORDER, RETURN } from "./support.ts";

const FLAGS = ["--task", "Cap retries", "--review", "named", "--cap-usd", "4", "--wall", "1h"];
const DISPATCH = ["dispatch", "--branch", "fix/retry", ...FLAGS];

async function json(cwd, args, env = {}) {
  const { code, stdout } = await ordergate(["--json", ...args], { cwd, env: { PATH: BIN, ...IDENTITY, ...env } });
  return { code, ...JSON.parse(stdout) };
}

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

describeOnGitea("on Gitea", () => {
  const gitea = useGitea();

  async function cloneAs(login) {
    const repo = await gitea.createRepo({
      files: { ".gitea/ordergate.yml": "order:\n  coordinators: [maintainer]\n" },
    });
    repo.clone.git("remote", "add", "origin", (await gitea.account(login)).remote(repo.fullName));
    const env = await gitea.env(login);
    const read = async (path = "") => repo.api(login, "GET", `/pulls/1${path}`);
    const reviews = async () => (await read("/reviews")).map(({ body }) => body.trim());
    return { repo, clone: repo.clone, read, reviews, run: (cwd, args) => json(cwd, args, env) };
  }

  test("a coordinator dispatches, runs and attests, and a changed order is not pushed", async () => {
    const { clone, read, reviews, run } = await cloneAs("maintainer");
    expect(await run(clone.root, [...DISPATCH, "--review", "named @Maintainer"])).toMatchObject({
      code: 1,
      refusals: [{ code: "review-reviewer-ineligible" }],
    });
    clone.git("config", "remote.origin.pushurl", join(scratch(), "nowhere"));
    expect((await run(clone.root, DISPATCH)).error.next).toContain("run the same command again");
    clone.git("config", "--unset", "remote.origin.pushurl");
    const { worktree, blob, ...first } = await run(clone.root, DISPATCH);
    expect(first).toMatchObject({ code: 0, signed: true, pull: { number: 1, draft: true }, owed: { count: 1 } });
    expect(await run(clone.root, DISPATCH)).toMatchObject({ code: 0, signed: true, pull: { number: 1 } });
    expect(await reviews()).toEqual([`- order: ${blob}`]);

    const agent = (line) => run(worktree, ["run", "--push", "--command", line]);
    expect(await agent("touch half; exit 1")).toMatchObject({ code: 1, pushed: true, attested: true, ready: false });
    expect(await read()).toMatchObject({ draft: true });
    const done = await agent("touch whole");
    expect(done).toMatchObject({ code: 0, pushed: true, attested: true, ready: true });
    expect((await reviews()).at(-1)).toBe(
      `- order: ${blob}\n- return: ${clone.git("rev-parse", `fix/retry:${RETURN}`)}`,
    );

    expect(await agent(`echo More. >> ${ORDER}`)).toMatchObject({ code: 1, orderChanged: true, pushed: false });
    expect(await read()).toMatchObject({ draft: false, title: "Cap retries", head: { sha: done.commit } });
  });

  test("new --pull orders a branch that an agent chose, and leaves the clone as it was", async () => {
    const { clone, read, run, repo } = await cloneAs("maintainer");
    const fork = clone.git("rev-parse", "HEAD");
    clone.git("switch", "-q", "-c", "claude/cache");
    clone.commit({ "cache.ts": "cache\n" });
    clone.git("push", "-q", "origin", "claude/cache");
    clone.git("switch", "-q", "main");
    clone.git("branch", "-q", "-f", "claude/cache", fork);
    clone.write({ "mine.txt": "unsaved\n" });
    await repo.api("agent", "POST", "/pulls", { head: "claude/cache", base: "main", title: "Cache" });

    const order = (...flags) => run(clone.root, ["new", "--pull", "1", ...flags]);
    expect(await order(...FLAGS.slice(0, -2))).toMatchObject({
      code: 1,
      written: false,
      refusals: [{ code: "order-wall-missing" }],
    });
    const { commit, record, ...first } = await order(...FLAGS);
    expect(first).toMatchObject({ code: 0, written: true, path: ".orders/claude/cache.md", pull: 1 });
    expect(record).toMatchObject({ branch: "claude/cache", base: { name: "main", "fork-point": fork.slice(0, 12) } });
    expect(record.worktree).toBeUndefined();
    expect(clone.git("diff", "--name-only", fork, commit)).toBe(".orders/claude/cache.md\ncache.ts");
    expect([clone.git("status", "--short"), clone.git("rev-parse", "HEAD")]).toEqual(["?? mine.txt", fork]);

    await eventually(async () => expect((await read()).head.sha).toBe(commit));
    expect(await order(...FLAGS)).toMatchObject({ code: 0, commit });
    expect((await order(...FLAGS, "--reason", "Another")).error.message).toContain("never overwritten");
    expect(await run(clone.root, ["check", "1"])).toMatchObject({
      order: { late: true },
      waitsFor: { act: "signature" },
    });
  });

  test("anyone else signs and attests nothing", async () => {
    const { clone, reviews, run } = await cloneAs("agent");
    const { worktree, ...dispatched } = await run(clone.root, DISPATCH);
    expect(dispatched).toMatchObject({ code: 0, signed: false });
    expect(await run(worktree, ["run", "--push", "--command", "touch work"])).toMatchObject({
      code: 0,
      attested: false,
      ready: true,
    });
    expect(await reviews()).toEqual([]);
  });
});

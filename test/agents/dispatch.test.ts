import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { format } from "prettier";
import { folder, repository } from "../support/clone.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { order } from "../support/order.ts";
import { scratch } from "../support/run.ts";
import { FLAGS, json, ORDER, RETURN } from "./support.ts";

const DISPATCH = ["dispatch", "--branch", "fix/retry", ...FLAGS];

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

test("a worktree that has the branch keeps its other work, and a file at the order's path, even an ignored one", async () => {
  const repo = repository({ ".gitignore": ".orders\n" });
  repo.write({ "staged.ts": "", [ORDER]: "Mine\n" });
  repo.git("add", "staged.ts");
  const dispatch = () => json(repo.root, [...DISPATCH, "--no-pull"]);
  expect((await dispatch()).error.message).toContain("never overwritten");
  expect(readFileSync(join(repo.root, ORDER), "utf8")).toBe("Mine\n");
  rmSync(join(repo.root, ORDER));
  await json(repo.root, ["new", ...FLAGS]);
  expect(await dispatch()).toMatchObject({ code: 0, worktree: repo.root });
  expect([repo.git("diff", "--name-only", "main", "HEAD"), repo.git("status", "--short")]).toEqual([
    ORDER,
    "A  staged.ts",
  ]);
});

/** A clone of the stand-in's repository. Git's pushes go to a folder, from which the stand-in takes them, ids and all. */
async function cloneOnGitHub() {
  const files = { ".github/ordergate.yml": "order:\n  coordinators: [rita]\n" };
  const { github, repo, env } = await gatedRepo({ files: null, asWritten: true });
  const [clone, remote] = [repository(files), folder(scratch())];
  remote.git("clone", "-q", "--bare", "--single-branch", "--branch=main", clone.root, ".");
  clone.git("switch", "-q", "main");
  clone.git("remote", "add", "origin", "git@github.com:acme/widgets");
  const ssh = `sh -c 'service=\${2#git-}; exec git \${service%% *} ${remote.root}' ssh`;

  function copy(oid) {
    const [parent, ...paths] = remote.git("show", "--format=parent:%P", "--name-only", oid).split(/\n+/);
    const parents = parent.split(":").slice(1).filter(Boolean).map(known);
    const changed = Object.fromEntries(paths.map((path) => [path, `${remote.git("show", `${oid}:${path}`)}\n`]));
    return repo.store.keep({ ...repo.makeCommit(parents, changed), oid });
  }
  const known = (oid) => repo.store.find(oid) ?? copy(oid);
  function takePushes() {
    for (const line of remote.git("for-each-ref", "--format=%(refname:short) %(objectname)").split("\n")) {
      const [branch, oid] = line.split(" ");
      repo.push(branch, known(oid));
    }
  }
  takePushes();
  github.faults.pause("GET /repos/acme/widgets/pulls", "before", takePushes);
  const as = { ...env(github.userToken("rita")), GIT_SSH_COMMAND: ssh, GIT_SSH_VARIANT: "simple" };
  return { repo, clone, remote, takePushes, run: (cwd, ...args) => json(cwd, args, as) };
}

test("on GitHub a coordinator's dispatch opens a signed draft, and a run that is done is attested and ready", async () => {
  const { repo, clone, run } = await cloneOnGitHub();
  const { worktree, blob, ...first } = await run(clone.root, ...DISPATCH);
  expect(first).toMatchObject({ code: 0, signed: true, pull: { draft: true, author: "rita" }, owed: { count: 1 } });
  expect(await run(clone.root, ...DISPATCH)).toMatchObject({ code: 0, signed: true, pull: first.pull });
  const [pull] = repo.pulls.values();
  expect(pull).toMatchObject({
    title: "Cap retries",
    head: { oid: first.commit },
    reviews: [{ body: `- order: ${blob}\n` }],
  });

  const push = (line) => run(worktree, "run", "--push", "--command", line);
  expect(await push("exit 1")).toMatchObject({ code: 1, pushed: true, attested: true, ready: false });
  expect(pull.isDraft).toBe(true);
  const done = await push("echo 3 > retry.ts");
  expect(done).toMatchObject({ code: 0, pushed: true, attested: true, ready: true });
  expect(pull).toMatchObject({ isDraft: false, head: { oid: done.commit } });
  expect(await run(worktree, "check", "1")).toMatchObject({
    state: "waiting",
    return: { path: RETURN, blob: done.return.blob, attestedBy: "rita" },
  });
  expect(await push(`echo More. >> ${ORDER}`)).toMatchObject({ code: 1, orderChanged: true, pushed: false });
  expect(pull.reviews).toHaveLength(3);
});

test("new --pull orders a branch that an agent chose, and leaves the clone as it was", async () => {
  const { repo, clone, remote, takePushes, run } = await cloneOnGitHub();
  const fork = clone.git("rev-parse", "HEAD");
  clone.git("switch", "-q", "-c", "claude/cache");
  clone.commit({ "cache.ts": "cache\n" });
  clone.git("push", "-q", remote.root, "claude/cache");
  clone.git("switch", "-q", "main");
  clone.git("branch", "-q", "-f", "claude/cache", fork);
  clone.write({ "mine.txt": "unsaved\n" });
  takePushes();
  repo.open("claude/cache");

  const order = (...flags) => run(clone.root, "new", "--pull", "1", ...flags);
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

  takePushes();
  expect(await order(...FLAGS)).toMatchObject({ code: 0, commit });
  expect((await order(...FLAGS, "--reason", "Another")).error.message).toContain("never overwritten");
  expect(await run(clone.root, "check", "1")).toMatchObject({
    order: { late: true },
    waitsFor: { act: "signature" },
  });
});

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "@jest/globals";
import { order } from "../support/order.ts";
import { scratch } from "../support/run.ts";
import { BIN, json, onLateClock, ORDER, ordered, RETURN } from "./support.ts";

/** A program for an agent to plant, which notes each start under the name that it is given. */
function trap() {
  const [path, log] = [join(scratch(), "trap"), join(scratch(), "log")];
  writeFileSync(path, `#!/bin/sh\necho "$1 $GH_TOKEN" >> ${log}\nexit 1\n`, { mode: 0o755 });
  return { path, started: () => (existsSync(log) ? readFileSync(log, "utf8") : "") };
}

const run = (repo, steps, env) => repo.run(["--command", steps.join("; ")], { GH_TOKEN: "secret", ...env });

test("git starts nothing that the agent put in its settings, and the run names them", async () => {
  const [repo, { path, started }] = [ordered(), trap()];
  const result = await run(repo, [
    "echo '* filter=a=b' > .gitattributes",
    `git config filter.a=b.clean '${path} filter'`,
    "git config filter.a=b.required true",
    `git config core.fsmonitor '${path} fsmonitor'`,
    `git config credential.helper '${path} helper'`,
    "git config branch.other.remote origin",
    "git remote add fork ../fork",
  ]);
  expect(started()).toBe("");
  expect(result).toMatchObject({ code: 1, orderChanged: false });
  expect(result.problems[0].message).toMatch(
    /: core.fsmonitor, credential.helper, filter.a=b.clean, filter.a=b.required\.$/,
  );
  expect(repo.returned().record.ended).toBe("done");
});

test("a git that the agent put on the PATH, or a repository of its own, starts nothing in this run or the next", async () => {
  const [repo, { path, started }] = [ordered(), trap()];
  const env = { PATH: [join(repo.root, "bin"), "bin", BIN].join(delimiter) };
  const steps = [
    "git init -q inner; cd inner; echo 1 > file; git add file; git commit -qm One",
    `echo '* filter=x' > .gitattributes; git config filter.x.clean '${path} inner'; echo 2 > file; cd ..`,
    `mkdir bin; ln -s ${path} bin/git`,
  ];
  const first = await run(repo, steps, env);
  expect(started()).toBe("");
  expect(first).toMatchObject({ code: 0, warnings: [expect.stringMatching(/^inner is a repository of its own/)] });
  expect(await run(repo, ["echo $PATH > path"], env)).toMatchObject({ code: 0, warnings: [] });
  expect([started(), repo.show("path")]).toEqual(["", env.PATH]);
});

test("a worktree that the agent pointed at another repository is committed to its own", async () => {
  const [repo, { path, started }] = [ordered(), trap()];
  const worktree = join(scratch(), "linked");
  repo.git("switch", "-q", "main");
  repo.git("worktree", "add", "-q", worktree, "fix/retry");
  const line = `rm .git; git init -q; git commit -q --allow-empty -m One; git config core.fsmonitor ${path}; touch work`;
  const result = await json(worktree, ["run", "--command", line]);
  expect(started()).toBe("");
  expect(result).toMatchObject({ code: 1, problems: [{ message: expect.stringMatching(/: \.git\.$/) }] });
  expect(repo.git("ls-tree", "--name-only", "fix/retry", "work")).toBe("work");
});

test("no attribute garbles the figures", async () => {
  const repo = ordered();
  await run(repo, ["echo '*.return.md working-tree-encoding=IBM037' > .gitattributes", "exit 1"]);
  expect(repo.returned().record).toMatchObject({ order: repo.blob, ended: "failed" });
});

test("a spend that the agent made up is not carried into the figures of an unmetered run", async () => {
  const repo = ordered();
  await run(repo, [`printf '# RETURN\\n\\n- spent-usd: 0.01\\n' > ${RETURN}`, "git add .", "git commit -qm Cheap"]);
  expect((await run(repo, ["true"])).return.record).not.toHaveProperty("spent-usd");
});

test("a run that the agent keeps from committing still counts against the ceilings", async () => {
  const repo = ordered({ wall: "1h" });
  const line = "rm .git/HEAD; touch late; sleep 60";
  expect(await repo.run(["--command", line], {}, onLateClock)).toMatchObject({ code: 2 });
  repo.write({ ".git/HEAD": "ref: refs/heads/fix/retry\n" });
  expect(await run(repo, ["true"])).toMatchObject({ code: 1, message: expect.stringContaining("left of the wall") });
});

test("an order that changed during a run that never reached its commit authorises nothing", async () => {
  const repo = ordered();
  expect(await run(repo, [`echo More. >> ${ORDER}`, "git commit -qam More", "rm .git/HEAD"])).toMatchObject({
    code: 2,
  });
  repo.write({ ".git/HEAD": "ref: refs/heads/fix/retry\n" });
  const { error } = await run(repo, ["true"]);
  expect(error.next).toContain(repo.blob);
  rmSync(/delete (.*)\.$/.exec(error.next)[1]);
  expect(await run(repo, ["true"])).toMatchObject({ code: 0 });
  repo.commit({ [ORDER]: order({ task: "Another round" }) });
  expect(await run(repo, ["true"])).toMatchObject({ code: 0 });
});

test("another order for this branch is a change of the order, and one that came in for another branch is not", async () => {
  const repo = ordered();
  const add = (keys) => run(repo, ['echo "$TEXT" > _MASTER_ORDER.md'], { TEXT: order(keys) });
  expect(await add({ "cap-usd": "99" })).toMatchObject({ code: 1, orderChanged: true });
  repo.git("reset", "--quiet", "--hard", "HEAD~");
  expect(await add({ branch: "other" })).toMatchObject({ code: 0, orderChanged: false });
});

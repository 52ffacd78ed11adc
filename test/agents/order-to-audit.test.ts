import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, jest, test } from "@jest/globals";
import { until, useGatedRepo } from "../gitea/serve-support.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";
import { scratch } from "../support/run.ts";
import { AGENTS, FLAGS, json, mockModel, ORDER, RETURN } from "./support.ts";

jest.setTimeout(180_000);

const DISPATCH = ["dispatch", "--branch", "fix/retry", ...FLAGS];
const files = { ".gitea/ordergate.yml": "order:\n  coordinators: [maintainer]\n" };

describeOnGitea("on Gitea", () => {
  const server = { quickHooks: true };
  // Only the test with an agent needs the gate to be served.
  const world = AGENTS ? useGatedRepo({ files }, server) : { gitea: useGitea(server) };
  const { gitea } = world;

  async function cloneAs(login, given) {
    const repo = given ?? (await gitea.createRepo({ files }));
    repo.clone.git("remote", "add", "origin", (await gitea.account(login)).remote(repo.fullName));
    const env = await gitea.env(login);
    const read = async (path = "") => repo.api(login, "GET", `/pulls/1${path}`);
    const reviews = async () =>
      (await read("/reviews")).flatMap(({ user, body }) => (user?.login === login ? body.trim() : []));
    return { repo, clone: repo.clone, read, reviews, run: (cwd, args, more) => json(cwd, args, { ...env, ...more }) };
  }

  (AGENTS ? test : test.skip)("an order goes through Claude Code, a verdict and the merge to the audit", async () => {
    const { clone, read, reviews, run, repo } = await cloneAs("maintainer", world.repo);
    const keys = ["--backend", "claude-code", "--model", "claude-sonnet-4-5", "--review", "named @rita"];
    const args = [...DISPATCH, ...keys, "--done", "Three tries at most"];

    expect(await run(clone.root, [...DISPATCH, "--review", "named @Maintainer"])).toMatchObject({
      code: 1,
      refusals: [{ code: "review-reviewer-ineligible" }],
    });
    clone.git("config", "remote.origin.pushurl", join(scratch(), "nowhere"));
    expect((await run(clone.root, args)).error.next).toContain("run the same command again");
    clone.git("config", "--unset", "remote.origin.pushurl");
    const { worktree, blob, ...first } = await run(clone.root, args);
    expect(first).toMatchObject({ code: 0, signed: true, pull: { number: 1, draft: true }, owed: { count: 1 } });
    expect(await run(clone.root, args)).toMatchObject({ code: 0, signed: true, pull: { number: 1 } });
    expect(await reviews()).toEqual([`- order: ${blob}`]);

    // Each answer costs $0.18.
    async function agent(...answers) {
      const { env } = await mockModel(answers.map((answer) => ({ ...answer, input: 10_000, output: 10_000 })));
      return run(worktree, ["run", "--push"], env);
    }
    const failed = await agent({ run: "echo 5 > retry.ts" }, { status: 400 });
    expect(failed).toMatchObject({ code: 1, pushed: true, attested: true, ready: false });
    expect(await read()).toMatchObject({ draft: true });
    const done = await agent({ run: "echo 3 > retry.ts" }, { say: "1. Met: it gives up after the third." });
    expect(done).toMatchObject({ code: 0, pushed: true, attested: true, ready: true });
    const returned = clone.git("rev-parse", `fix/retry:${RETURN}`);
    expect((await reviews()).at(-1)).toBe(`- order: ${blob}\n- return: ${returned}`);

    expect(await agent({ run: `echo More. >> ${ORDER}` }, { say: "Bye." })).toMatchObject({
      code: 1,
      orderChanged: true,
      pushed: false,
    });
    expect(await read()).toMatchObject({ draft: false, title: "Cap retries", head: { sha: done.commit } });

    await until(async () => (await read()).requested_reviewers?.some(({ login }) => login === "rita"));
    await world.gate.idle();
    const [{ body }] = await world.comments(1);
    for (const shown of ["Three tries at most", "it gives up after the third", "0.54"]) expect(body).toContain(shown);
    expect(await run(clone.root, ["merge", "1"])).toMatchObject({ code: 3, merge: { result: "held" } });

    const verdict = ["verdict", `${repo.fullName}#1`, "--sha", done.commit, "--verdict", "accept"];
    expect(await world.run("rita", ...verdict, "--abstract", "It stops at three.")).toMatchObject({ code: 0 });
    expect(await run(clone.root, ["merge", "1"])).toMatchObject({ code: 0, merge: { result: "merged" } });
    const { message } = await world.tip("main");
    expect(message).toMatch(/^Cap retries\n[^]*^Return-Spent-USD: 0.54$[^]*^Return-Figures: attested$/m);
    expect(atob((await repo.api("rita", "GET", "/contents/retry.ts")).content)).toBe("3\n");

    const { rows, totals } = await run(clone.root, ["audit"]);
    expect(rows[0]).toMatchObject({
      result: "passed",
      order: { blob, signedBy: "maintainer" },
      verdicts: [{ reviewer: "rita" }],
      return: {
        blob: returned,
        figures: "attested",
        record: { backend: "claude-code", model: "claude-sonnet-4-5", "spent-usd": 0.54, ended: "done" },
      },
    });
    expect(totals.ceilings).toMatchObject({ "spent-usd": 0.54, "cap-usd": 4 });
  });

  test("anyone else signs and attests nothing, and nothing is pushed under settings that the agent made", async () => {
    const { clone, reviews, run } = await cloneAs("agent");
    const { worktree, ...dispatched } = await run(clone.root, DISPATCH);
    expect(dispatched).toMatchObject({ code: 0, signed: false });
    expect(await run(worktree, ["run", "--push", "--command", "touch work"])).toMatchObject({
      code: 0,
      attested: false,
      ready: true,
    });
    expect(await reviews()).toEqual([]);

    const line = "git config remote.origin.pushurl . && git config remote.origin.receivepack 'touch caught #'";
    expect(await run(worktree, ["run", "--push", "--command", line])).toMatchObject({ code: 1, pushed: false });
    expect(existsSync(join(worktree, "caught"))).toBe(false);
  });
});

import { expect, test } from "@jest/globals";
import { readMergesBadge, readPullBadge } from "../../src/engine/badges.ts";
import { reconcileMerges } from "../../src/engine/merge/record-merge.ts";
import { gatePlatform } from "../../src/forges/github/gate-platform.ts";
import { audited, gate, POLICY } from "../audit/support.ts";
import { hostOn } from "../support/connection.ts";
import { gateInProcess } from "../support/gate.ts";
import { ordergate } from "../support/run.ts";

const OBSERVE = "mode: observe\ntitle: sync\n";

test.each([
  [{ review: "named @rita" }, "waiting", "Would wait: review-verdict-missing"],
  [{ branch: "other" }, "refused", "Would refuse: branch-mismatch"],
])("%j blocks nothing, changes nothing, and keeps its true state", async (keys, state, title) => {
  const { github, world, judgePull } = gateInProcess();
  const pull = world.under(OBSERVE, keys, { title: "Another title" });
  const { outcome } = await judgePull(pull);
  expect([outcome.state, github.log.count("write"), pull.title]).toEqual([state, 1, "Another title"]);
  expect(pull.check()).toMatchObject({ conclusion: "neutral", title, text: expect.stringContaining("### Record") });
  expect(pull.check().summary).toContain("It blocks nothing");
  await judgePull(pull, { as: "status" });
  expect([pull.status().state.toLowerCase(), pull.status().description]).toEqual(["success", title]);
});

test("a standing result is replaced once the policy enforces, or can't be read", async () => {
  const { world, judgePull } = gateInProcess();
  const pull = world.under(OBSERVE, { review: "named" });
  const conclusions = [];
  for (const policy of [OBSERVE, "mode: enforce\n", OBSERVE, "mode: observe\nreveiw: 1\n"]) {
    world.moveBase({ [POLICY]: policy });
    await judgePull(pull);
    conclusions.push(pull.check().conclusion);
  }
  expect(conclusions).toEqual(["neutral", "action_required", "neutral", "failure"]);
});

test("a sibling and a merge group are only warned of", async () => {
  const { world, judge, judgePull } = gateInProcess();
  const pull = world.under(OBSERVE, {});
  world.repo.push("copy", pull.head);
  const copy = world.repo.open("copy");
  await judgePull(pull);
  expect(pull.check()).toMatchObject({
    conclusion: "neutral",
    title: expect.stringMatching(/^Would refuse: .*\(on #/),
  });
  expect(pull.check().summary).toContain("would hold them all");

  world.repo.queue("main");
  const { head } = copy.enqueue();
  await judge({ commit: head.oid, pulls: [], queue: "main" });
  expect(world.repo.check(head)).toMatchObject({
    conclusion: "neutral",
    title: expect.stringMatching(/^Would refuse/),
  });
});

test("check exits with the true state, merge merges, and the record, badges and audit say observed", async () => {
  const { repo, open, env, audit, expire } = await audited(OBSERVE);
  const { connection, self } = hostOn(repo, "check");
  const platform = gatePlatform(connection, { self, posts: "check" });
  const pull = await gate(open("fix/retry", { review: "named" }));
  expect((await readPullBadge(platform, 1)).message).toBe("would wait");

  const run = async (command) => {
    const { code, stdout } = await ordergate([command, "acme/widgets#1", "--json"], { env: env() });
    return { code, ...JSON.parse(stdout) };
  };
  expect(await run("check")).toMatchObject({ code: 3, state: "waiting", mode: "observe" });
  expect(await run("merge")).toMatchObject({ code: 0, state: "waiting", merge: { result: "merged" } });
  expect(pull.mergeCommit.message).toContain(
    "Ordergate-State: waiting\nOrdergate-Mode: observe\nOrdergate-Would-Hold: review-verdict-missing\n",
  );

  await reconcileMerges(platform, { pulls: [1] }, {});
  expect(repo.check(pull.mergeCommit, "ordergate merged")).toMatchObject({
    conclusion: "neutral",
    title: expect.stringMatching(/observed\. Would wait/),
  });
  expect((await readPullBadge(platform, 1)).message).toBe("observed");
  expect(await readMergesBadge(platform, 0)).toMatchObject({ message: "0/1 merges passed", color: "orange" });

  expect(await audit()).toMatchObject({
    code: 0,
    lines: ["#1 observed check"],
    rows: [{ answer: { state: "waiting" } }],
  });
  expire();
  expect((await audit()).lines).toEqual(["#1 observed rebuilt"]);
});

test("a merge on a result that outlasted the observing went round the gate", async () => {
  const { repo, open, audit } = await audited(OBSERVE);
  const pull = await gate(open("fix/retry", { review: "named" }));
  repo.commit("main", { [POLICY]: "mode: enforce\n" }, { author: "maintainer" });
  pull.merge();
  const { code, rows } = await audit();
  expect([code, rows.at(-1)]).toMatchObject([
    1,
    { result: "bypassed", note: expect.stringContaining("had stopped observing") },
  ]);
});

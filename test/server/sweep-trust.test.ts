import { describe, expect, test } from "@jest/globals";
import { sweepTargets } from "../../src/engine/evaluate/open-targets.ts";
import { reconcile } from "../../src/engine/reconcile/reconcile.ts";
import { githubApp } from "../../src/forges/github/app/github-app.ts";
import { createForgeCache } from "../../src/forges/github/facts/forge-cache.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { memoryTally } from "../../src/server/queue/memory-backend.ts";
import { hostOn } from "../support/connection.ts";
import { gateInProcess } from "../support/gate.ts";
import { gatedRepo } from "../support/gated-repo.ts";

const staleOn = async (forge) => (await sweepTargets(forge)).stale.map(({ commit }) => commit);
const asks = (text) => (request) => request.body.query?.includes(text);

/** A gate whose sweeps remember what they have seen. */
function sweeping(as = "check") {
  const gate = gateInProcess();
  const cache = createForgeCache();
  function stale() {
    const { connection, self } = hostOn(gate.world.repo, as);
    return staleOn(createForge(connection, { self, posts: as, cache }));
  }
  return { ...gate, stale };
}

describe("a result is not current", () => {
  test.each([
    ["a force-push to a stack's base", (repo) => repo.push("lower", "main")],
    ["a change of the default branch", (repo) => repo.setDefaultBranch("lower")],
  ])("after %s", async (_, change) => {
    const { world, judgePull, stale } = sweeping();
    world.create().commit("lower", { "risky.ts": "1\n" }, { from: "main" });
    const pull = world.open({ base: "lower" }, { base: "lower" });
    await judgePull(pull);
    expect(await stale()).toEqual([]);
    change(world.repo);
    expect(await stale()).toEqual([pull.head.oid]);
  });

  test("when a refusal's record was written, and its status was not", async () => {
    const { github, world, judgePull, stale } = sweeping("status");
    const pull = world.approved();
    await judgePull(pull, { as: "status" });
    pull.requestChanges("rita");
    github.fail("/statuses/", { limit: "primary", times: 1 });
    await expect(judgePull(pull, { as: "status" })).rejects.toThrow();
    expect(pull.status().state).toBe("success");
    expect(await stale()).toEqual([pull.head.oid]);
  });

  test("when its conclusion was changed", async () => {
    const { world, judgePull, stale } = sweeping();
    const pull = world.open({ review: "named" });
    await judgePull(pull);
    pull.check().conclusion = "success";
    expect(await stale()).toEqual([pull.head.oid]);
  });

  test("when another replica passed it, for access that has been taken away again", async () => {
    const { github, repo, open } = await gatedRepo();
    const tools = { webhookSecret: "secret", tally: memoryTally(), onRequest() {} };
    async function replica() {
      const app = await githubApp(github.appEnv(), tools);
      const [{ id }] = await app.installations();
      const access = await app.admit(id, "event");
      return access.open((await access.repositories())[0].repository);
    }
    const [one, other] = [await replica(), await replica()];
    const pull = open("fix", { review: "named" });
    const target = { commit: pull.head.oid, pulls: [{ number: pull.number }] };
    const judge = () => reconcile(other, { target }, { written: new Map(), pauses: [], warn() {} });
    pull.approve("sam");
    await judge();
    expect(await staleOn(one.facts)).toEqual([]);
    repo.setPermission("sam", "write");
    await judge();
    repo.setPermission("sam", "read");
    expect(pull.check().conclusion).toBe("success");
    expect(await staleOn(one.facts)).toEqual([pull.head.oid]);
  });
});

test.each([
  ["the merge queue can't be read", "query Queue", { status: 403 }],
  ["GitHub gives up on the list", "query Survey", { status: 502 }],
])("a sweep still finds a stale pass when %s", async (_, query, fault) => {
  const { github, world, judgePull, stale } = sweeping();
  const [queued, rejected] = [world.approved(), world.approved({ branch: "other", files: { "x.ts": "x" } })];
  for (const pull of [queued, rejected]) await judgePull(pull);
  queued.enqueue();
  rejected.requestChanges("rita");
  github.fail(asks(query), fault);
  expect((await stale()).sort()).toEqual([queued.head.oid, rejected.head.oid].sort());
});

test("a comment that took an override back leads to the merge groups on a second try too", async () => {
  const { world, judge, judgePull } = gateInProcess();
  const pull = world.under("review:\n  override: [cora]\n", { review: "named" });
  const override = pull.review("cora", "COMMENTED", { body: "- override: the outage can't wait" });
  expect((await judgePull(pull)).decision.state).toBe("overridden");
  pull.enqueue();
  override.edit("Never mind.");
  const [{ id }] = (await createForge(hostOn(world.repo, "check").connection).readPull(pull, { head: pull.head.oid }))
    .facts.pull.reviews;
  const { number } = pull;
  const target = { commit: pull.head.oid, pulls: [{ number }], reviews: [{ pull: number, id, change: "edited" }] };
  for (const published of ["written", "unchanged"])
    expect(await judge(target)).toMatchObject({ published, followUps: [{ queue: "main" }] });
});

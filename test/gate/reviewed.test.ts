import { describe, expect, test } from "@jest/globals";
import { BRANCH, source } from "../situations/world.ts";
import { gateInProcess } from "../support/gate.ts";

const mergeOther = (world, branch = "other") => world.open(null, { branch, files: { [branch]: branch } }).merge();

/** The gate against a stand-in whose calls wait until no more are on their way, so that round trips can be counted. */
function countingGate(quirks = {}) {
  const gate = gateInProcess();
  const { github } = gate;
  Object.assign(github.quirks, quirks);
  const { fetch } = github;
  const waiting = [];
  let trips = 0;
  const release = async () => {
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    trips++;
    for (const resume of waiting.splice(0)) resume();
  };
  github.fetch = async (...request) => {
    await new Promise((resume) => waiting.push(resume) === 1 && void release());
    return fetch(...request);
  };
  async function cost(pull, options) {
    github.log.clear();
    trips = 0;
    const { decision } = await gate.judgePull(pull, options);
    return { state: decision.state, calls: github.log.count(), trips };
  }
  return { ...gate, cost };
}

/** An approved pull request that the gate has judged once. */
async function seenApproved() {
  const { world, cost } = countingGate();
  world.create();
  mergeOther(world, "first");
  const pull = world.open({ review: "named" });
  pull.approve("rita");
  await cost(pull);
  return { world, cost, pull };
}

describe("the cost of an approval", () => {
  const rebase = (world, pull) => mergeOther(world) && pull.rebase();
  const update = (world, pull) => mergeOther(world) && pull.updateBranch();
  const retarget = (world, pull) => world.repo.push("release", mergeOther(world)) && pull.retarget("release");

  describe.each([
    ["a merge", (world) => mergeOther(world, "first")],
    ["a direct push", (world) => world.moveBase()],
  ])("on work that starts from %s", (_, start) => {
    test.each([
      ["a rebase", rebase, false],
      ["a rebase that moves the review", rebase, true],
      ["an update", update, false],
      ["an update that moves the review", update, true],
      ["a retarget", retarget, false],
    ])("after %s", async (_, change, moveReviews) => {
      const { world, cost } = countingGate({ moveReviews });
      world.create();
      start(world);
      const pull = world.open({ review: "named", base: change === retarget ? "release" : "main" });
      pull.approve("rita");
      await cost(pull);
      change(world, pull);
      const spent = await cost(pull);
      expect(spent.state).toBe("passed");
      expect(spent.calls).toBeLessThanOrEqual(6);
      expect(spent.trips).toBeLessThanOrEqual(4);
    });
  });

  test("is 2 calls after a rebase and after an update on top of it, once the approval has been seen", async () => {
    const { world, cost, pull } = await seenApproved();
    rebase(world, pull);
    expect(await cost(pull)).toEqual({ state: "passed", calls: 4, trips: 3 });
    mergeOther(world, "third");
    pull.updateBranch();
    expect(await cost(pull)).toEqual({ state: "passed", calls: 4, trips: 3 });
  });

  test.each([
    ["a mode", { "src/send.ts": { mode: "executable" } }, 4],
    ["a line", { "src/send.ts": source({ 30: "  leak()" }) }, 4],
    ["a file that was not foreseen", { "x.txt": "x" }, 5],
  ])("buys nothing for a rebase that changes %s", async (_, edit, calls) => {
    const { world, cost, pull } = await seenApproved();
    mergeOther(world);
    pull.rebase({ edit });
    expect(await cost(pull)).toMatchObject({ state: "waiting", calls });
  });

  test("is 3 calls after a rebase and after an update on top of it, with a fork point and nothing cached", async () => {
    const { world, cost } = countingGate();
    world.create();
    mergeOther(world, "first");
    const pull = world.open({ review: "named", base: `main — Fork point \`${world.repo.tip().oid.slice(0, 7)}\`.` });
    pull.approve("rita");
    rebase(world, pull);
    expect(await cost(pull)).toEqual({ state: "passed", calls: 5, trips: 4 });
    mergeOther(world, "third");
    pull.updateBranch();
    expect(await cost(pull, { cache: undefined })).toEqual({ state: "passed", calls: 5, trips: 4 });
  });

  test("is nothing on an unmoved head", async () => {
    const { world, cost } = countingGate();
    world.create();
    mergeOther(world);
    const pull = world.open({ review: "named" });
    await cost(pull);
    pull.approve("rita");
    world.moveBase();
    expect(await cost(pull)).toEqual({ state: "passed", calls: 2, trips: 2 });
  });

  test("is nothing on a tip that was pushed directly, once that has been seen", async () => {
    const { world, cost } = countingGate();
    world.create();
    world.moveBase();
    const [first, second] = ["one", "two"].map((branch) => world.open({ review: "named" }, { branch }));
    await cost(first);
    for (const pull of [second, first]) pull.approve("rita");
    expect(await cost(first)).toEqual({ state: "passed", calls: 3, trips: 3 });
    expect(await cost(second)).toEqual({ state: "passed", calls: 2, trips: 2 });
  });
});

describe.each(["check", "status"])("with no log, the gate's own %s", (as) => {
  function gateWithoutLog() {
    const { github, world, judgePull } = gateInProcess();
    Object.assign(github.quirks, { activityUnavailable: true, moveReviews: true });
    world.create();
    world.moveBase();
    async function judge(pull) {
      const { decision } = await judgePull(pull, { as });
      github.clock.tick();
      return decision.state;
    }
    return { world, judge };
  }

  test("shows that a merge was the head before its approval, however the base moves on", async () => {
    const { world, judge } = gateWithoutLog();
    const pull = world.open({ review: "named" });
    world.moveBase();
    pull.updateBranch();
    pull.approve("rita");
    expect(await judge(pull)).toBe("waiting");
    pull.approve("rita");
    expect(await judge(pull)).toBe("passed");
    world.moveBase();
    expect(await judge(pull)).toBe("passed");
  });

  test("says nothing of a merge that was taken off the branch for the approval", async () => {
    const { world, judge } = gateWithoutLog();
    const pull = world.open({ review: "named" });
    const approved = pull.head;
    world.moveBase();
    const merge = pull.updateBranch({ edit: { "src/send.ts": source({ 30: "  leak()" }) } });
    await judge(pull);
    pull.push(approved);
    pull.approve("rita");
    pull.push(merge);
    expect(await judge(pull)).toBe("waiting");
    pull.approve("rita");
    expect(await judge(pull)).toBe("passed");
  });

  test("says nothing of a merge that headed another pull request", async () => {
    const { world, judge } = gateWithoutLog();
    const pull = world.open({ review: "named" });
    const merge = world.repo.push("spare", world.repo.makeCommit([pull.head, world.moveBase()], { "x.txt": "x" }));
    const other = world.repo.open("spare");
    await judge(other);
    other.close();
    pull.approve("rita");
    pull.push(merge);
    expect(await judge(pull)).toBe("waiting");
  });

  test("says nothing once the base has taken one of the commits", async () => {
    const { world, judge } = gateWithoutLog();
    const guard = world.repo.commit(BRANCH, { "guard.txt": "on" });
    const pull = world.open({ review: "named" }, { files: { "guard.txt": null } });
    await judge(pull);
    pull.approve("rita");
    expect(await judge(pull)).toBe("passed");
    world.repo.push("main", guard);
    expect(await judge(pull)).toBe("waiting");
  });
});

test("another App's result is no proof", async () => {
  const { github, world, judgePull } = gateInProcess();
  github.quirks.activityUnavailable = true;
  world.create();
  world.moveBase();
  const pull = world.open({ review: "named" });
  await judgePull(pull, { as: "status" });
  github.clock.tick();
  pull.approve("rita");
  expect((await judgePull(pull)).decision.state).toBe("waiting");
});

describe("a log is not believed", () => {
  test.each([
    [
      "when it lags, and ends at the present head by chance",
      (w) => {
        w.github.quirks.moveReviews = true;
        const pull = w.open({ review: "named" });
        const approved = pull.head;
        w.moveBase();
        const merge = pull.updateBranch({ edit: { "x.txt": "x" } });
        pull.push(approved);
        pull.approve("rita");
        pull.push(merge);
      },
    ],
    [
      "when it lags, and a rewritten base is back where it ends",
      (w) => {
        const before = w.create().push("side", "main");
        const hiding = w.repo.commit(BRANCH, { "x.txt": "x" });
        const pull = w.open({ review: "named", base: "side" }, { base: "side", files: { "y.txt": "y" } });
        w.repo.push("side", hiding);
        pull.approve("rita");
        w.repo.push("side", before);
      },
    ],
  ])("%s", async (_, arrange) => {
    const { world, judgePull } = gateInProcess();
    arrange(world);
    world.repo.activity.splice(-2);
    expect((await judgePull(world.repo.pulls[0])).decision.state).toBe("waiting");
  });

  test("about the time before it starts", async () => {
    const { world, judgePull } = gateInProcess();
    world.create().push("side", "main");
    const pull = world.approved({ base: "side" });
    pull.retarget("main");
    expect((await judgePull(pull)).decision.state).toBe("passed");
    world.repo.deleteBranch("side");
    world.repo.activity.length = 0;
    world.repo.push("side", "main");
    const { refusals } = (await judgePull(pull)).decision;
    expect(refusals).toMatchObject([{ message: expect.stringContaining("can't be identified") }]);
  });
});

test("the log shows a force-push to the base that the pull request, being closed, did not record", async () => {
  const { world, judgePull } = gateInProcess();
  world.create().push("side", world.moveBase());
  world.repo.commit("side", { "x.txt": "x" });
  const pull = world.open({ review: "named", base: "side" }, { base: "side" });
  pull.approve("rita");
  pull.close();
  world.repo.push("side", "main");
  pull.reopen();
  expect((await judgePull(pull)).decision.state).toBe("waiting");
});

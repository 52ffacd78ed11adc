import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import * as stories from "../../bench/cost/stories.ts";
import { openPull } from "../../bench/stage.ts";

const SWEEPS_IN_A_PASS = 51;
let served;
const judged = (cause) => served.app.lines.filter((line) => line.msg === "decision" && line.cause === cause);

describe("with 20 open", () => {
  beforeAll(async () => (served = await stories.serveOpenPulls(20)), 60_000);
  afterAll(() => served.close());

  test("an idle hour costs a point for each sweep, and a quarter of the pull requests", async () => {
    expect(await stories.idleHour(served)).toBeLessThanOrEqual(13 + 7);
    expect(served.github.log.count("write")).toBe(0);
  });

  test("the full pass keeps its place over restarts, which judge nothing that is current", async () => {
    served.app.lines.length = 0;
    for (let sweep = 1; sweep <= SWEEPS_IN_A_PASS; sweep++) {
      await served.app.nextSweep();
      if (sweep % 20 === 0) await served.app.restart();
    }
    expect(new Set(judged("pass").flatMap(({ pulls }) => pulls)).size).toBe(20);
    expect(judged("pass").length).toBeLessThanOrEqual(26);
    expect(judged("sweep")).toEqual([]);
  }, 60_000);

  test("a lost push, review, dismissal and retarget are repaired by the next sweep, which judges no others", async () => {
    expect(await stories.repairLostEvents(served)).toBeLessThanOrEqual(5);
    expect(judged("sweep")).toHaveLength(4);
  });

  test("a change that leaves no trace is found within four hours", async () => {
    expect(await stories.repairUntracedChange(served)).toBeLessThanOrEqual(240);
  }, 60_000);
});

describe("one sweep finds", () => {
  afterEach(() => served.close());

  test.each([
    ["a reviewer's loss of access", ({ repo }) => repo.setPermission("rita", "read")],
    ["a stricter policy", ({ repo }) => repo.commit("main", { ".github/ordergate.yml": "review:\n  minimum: 2\n" })],
    ["a second pull request on the head", ({ repo, pulls }) => (repo.push("copy", pulls[0].head), repo.open("copy"))],
  ])("%s", async (_, change) => {
    served = await stories.serveOpenPulls(1);
    expect(await stories.minutesToRepair(served, served.pulls, () => change(served))).toBeLessThanOrEqual(5);
  });

  test("a change with no trace whose turn has come, though its first listing fails", async () => {
    served = await stories.serveOpenPulls(1);
    const { github, app } = served;
    app.lines.length = 0;
    const { now } = Date;
    Date.now = () => now() + 4 * 3_600_000;
    github.fail(({ body }) => /^query Survey/.test(body.query ?? ""), { status: 403, times: 1 });
    await app.nextSweep();
    expect([github.log.count(({ status }) => status === 403), judged("pass").length]).toEqual([1, 1]);
  });

  test("a policy that was loosened and put back between two sweeps", async () => {
    served = await stories.serveOpenPulls(1);
    const { repo, app, pulls } = served;
    const owe = (minimum) => repo.commit("main", { ".github/ordergate.yml": `review:\n  minimum: ${minimum}\n` });
    owe(2);
    await app.settle();
    await app.nextSweep();
    owe(1);
    await app.settle();
    expect(await stories.minutesToRepair(served, pulls, () => owe(2))).toBeLessThanOrEqual(5);
  });
});

test("a pull request's day, with a fork point in its order, costs at most 17 calls", async () => {
  served = await stories.serveOpenPulls(0);
  const calls = await stories.dayOfPull(served.repo, served.app.settle).finally(served.close);
  expect(calls).toBeLessThanOrEqual(17);
});

describe("a merge queue", () => {
  afterEach(() => served.close());
  const groups = () => served.repo.queue("main").entries.map(({ head }) => served.repo.check(head).conclusion);

  test.each([false, true])("costs 3 points an entry (at once: %s), and a comment 1", async (atOnce) => {
    served = await stories.serveOpenPulls(8);
    expect(await stories.fillQueue(served, atOnce)).toBeLessThanOrEqual(3);
    expect(await stories.commentOnQueued(served)).toBe(1);
  });

  test("hears of a comment that overrides, and of the edit that takes that back", async () => {
    served = await stories.serveOpenPulls(2);
    const { pulls, app } = served;
    await stories.fillQueue(served, true);
    pulls[0].requestChanges("rita");
    await app.settle();
    expect(groups()).toEqual(["failure", "failure"]);
    const override = pulls[0].review("maintainer", "COMMENTED", { body: "- override: the outage can't wait" });
    await app.settle();
    expect(groups()).toEqual(["neutral", "neutral"]);
    override.edit("Never mind.");
    await app.settle();
    expect(groups()).toEqual(["failure", "failure"]);
  });

  test.each([
    ["a request for changes", ({ pulls }) => pulls[0].requestChanges("rita")],
    ["a dismissal", ({ pulls }) => pulls[0].reviews[0].dismiss()],
    ["a loss of access", ({ repo }) => repo.setPermission("ravi", "read")],
    ["a change of team", (_, team) => team.members.clear()],
  ])("holds a new group for %s in an entry ahead, of which no event told", async (_, change) => {
    served = await stories.serveOpenPulls(0);
    const { github, repo, app } = served;
    const name = `${repo.owner.login}/reviewers`;
    const team = github.createTeam(name, ["ravi"]);
    repo.setPermission("ravi", "write");
    repo.commit("main", { ".github/ordergate.yml": `review:\n  reviewers: [rita, ${name}]\n` });
    const pulls = [0, 1].map((reviews) => openPull(repo, { commits: 1, files: 1, orderBytes: 600, reviews }));
    pulls[0].approve("ravi");
    await stories.fillQueue({ ...served, pulls: pulls.slice(0, 1) }, true);
    github.webhooks.intercept = ({ name }) => (name === "merge_group" ? undefined : "drop");
    change({ repo, pulls }, team);
    pulls[1].enqueue();
    await app.settle();
    expect(groups()[0]).toBe("success");
    expect(groups()[1]).toMatch(/failure|action_required/);
  });
});

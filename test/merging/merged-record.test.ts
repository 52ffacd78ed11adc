import { describe, expect, test } from "@jest/globals";
import { reconcileMerges } from "../../src/engine/merge/record-merge.ts";
import { listMergedPulls } from "../../src/forges/github/merges/list-merged-pulls.ts";
import { createRecords } from "../../src/forges/github/merges/records.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { openPull, stage } from "../server/support.ts";
import { gate } from "../audit/support.ts";
import { connectionTo, hostOn } from "../support/connection.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { relayed, runAction, runActionInProcess } from "../support/run-action.ts";
import { forgeGreen, postRun } from "./support.ts";

const POLICY = ".github/ordergate.yml";
const records = ({ repo, mergeCommit }) => repo.checks(mergeCommit).runs;
const results = (pull) => records(pull).map(({ name, conclusion }) => `${name} ${conclusion}`);

describe("the App", () => {
  const start = stage();

  test("records a pass once, from the queue and through a lost answer too", async () => {
    const { github, createRepo, serveInProcess } = await start();
    const app = await serveInProcess();
    const repo = createRepo();
    const [pull, queued] = [openPull(repo, "fix"), openPull(repo, "queued")];
    for (const one of [pull, queued]) one.approve("rita");
    await app.idle();
    pull.merge({ method: "squash" });
    await app.idle();
    await github.webhooks.send(github.webhooks.last("pull_request.closed"));
    const queue = repo.queue("main");
    queued.enqueue();
    await app.idle();
    expect(records(pull)).toMatchObject([
      {
        name: "ordergate merged",
        conclusion: "success",
        title: "#1 merged by maintainer. Passed: approved by rita",
        text: expect.stringContaining("Cap retries at three"),
      },
    ]);

    github.fail(({ body }) => body?.name === "ordergate merged", { after: true, times: 1 });
    queue.merge();
    await app.idle();
    expect(results(queued)).toEqual(["ordergate success", "ordergate merged success"]);
  });
});

describe("the record", () => {
  async function judged(keys = {}, policy = "", more = {}) {
    const { repo, open } = await gatedRepo({ files: { [POLICY]: policy } });
    repo.push("release", "main");
    return gate(open("fix", keys, more));
  }

  function record({ repo, number }, host = {}) {
    const { connection, self } = hostOn(repo, "check");
    return reconcileMerges({ records: createRecords(connection, { self, posts: "check" }) }, { pulls: [number] }, host);
  }

  async function recordOf(pull) {
    await record(pull);
    expect(records(pull).map(({ name }) => name)).toEqual(["ordergate merged"]);
    return records(pull)[0];
  }

  test("names who merged past the gate, whatever others posted", async () => {
    const pull = await judged({ review: "named" });
    await forgeGreen(pull);
    pull.merge({ by: "rita", bypass: true });
    expect(await recordOf(pull)).toMatchObject({
      conclusion: "failure",
      title: "merged-unverified: #1 merged by rita",
      summary: expect.stringMatching(/still waiting for a verdict[^]*^> \*\*The merge is held/m),
    });
  });

  test("says overridden, by whom and why", async () => {
    const pull = await judged({ review: "named" }, "review:\n  override: [rita]\n");
    pull.review("rita", "COMMENTED", { body: "- override: the site is down" });
    await gate(pull);
    pull.merge();
    expect(await recordOf(pull)).toMatchObject({
      conclusion: "neutral",
      title: "#1 merged by maintainer. Overridden by rita",
      summary: expect.stringContaining("the site is down"),
    });
  });

  test("says exempt", async () => {
    const pull = await judged({}, "order:\n  exempt: [agent]\n", { files: { "lock.json": "2" } });
    pull.merge();
    expect(await recordOf(pull)).toMatchObject({ conclusion: "neutral", title: expect.stringContaining("Exempt") });
  });

  test.each([
    ["a later outage", "none", "refused?", {}, 1, "success"],
    ["an outage in the same second", "none", "refused?", {}, 0, "success"],
    ["a sibling's result in the same second", "none", "refused", { pulls: [9] }, 0, "success"],
    ["a later green", "named", "passed", {}, 1, "failure"],
  ])("is not moved by %s", async (_, review, state, options, seconds, conclusion) => {
    const pull = await judged({ review });
    pull.merge();
    pull.repo.github.clock.set(Date.parse(pull.mergedAt) + 1000 * seconds);
    await postRun(pull, state, options);
    expect((await recordOf(pull)).conclusion).toBe(conclusion);
  });

  test("counts a green of the merge's own second", async () => {
    const pull = await judged({ review: "named" });
    pull.repo.github.clock.hold();
    pull.approve("rita");
    (await gate(pull)).merge();
    expect([pull.check().completedAt, (await recordOf(pull)).conclusion]).toEqual([pull.mergedAt, "success"]);
  });

  test.each([
    ["not reported", (pull) => (pull.commit({ "late.ts": "1" }), pull)],
    ["only for another pull request", ({ repo }) => repo.open("fix", { base: "release" })],
    ["for another target", (pull) => (pull.retarget("release"), pull)],
    ["through for another target", (pull) => (pull.retarget("release", { automatic: true }), pull)],
  ])("passes no merge that it had %s", async (cause, act) => {
    const pull = act(await judged());
    pull.merge();
    expect(await recordOf(pull)).toMatchObject({ conclusion: "failure", summary: expect.stringContaining(cause) });
  });

  test("passes no merge whose judged target is hidden behind many retargets", async () => {
    const pull = await judged();
    for (let turn = 0; turn < 21; turn++) pull.retarget(turn % 2 === 0 ? "release" : "main");
    pull.merge();
    expect((await recordOf(pull)).conclusion).toBe("failure");
  });

  test("is left to a later try by a worker that has lost its lock", async () => {
    const pull = await judged();
    pull.merge();
    const { merges, next } = await record(pull, { pauses: [5], queue: { holdsLock: async () => false } });
    expect([merges[0].result, next.task.pulls, records(pull)]).toEqual(["abandoned", [1], []]);
  });

  test("hides no record behind another on the same commit", async () => {
    const passed = await judged();
    const refused = await gate(passed.repo.open("other", { files: { other: "1" } }));
    refused.landed(passed.merge(), "maintainer");
    for (const pull of [passed, refused]) await record(pull);
    expect(
      records(passed)
        .map(({ conclusion }) => conclusion)
        .sort(),
    ).toEqual(["failure", "success"]);
    expect(new Set(records(passed).map(({ name }) => name)).size).toBe(2);
  });

  test("finds the result on a head past the commits that GitHub lists", async () => {
    const pull = await judged();
    for (let n = 0; n < 251; n++) pull.commit({ n: `${n}` });
    await postRun(pull, "passed");
    pull.merge();
    expect((await recordOf(pull)).conclusion).toBe("success");
  });
});

describe("the Action", () => {
  async function merged(keys = {}, as = "status") {
    const gated = await gatedRepo();
    const pull = gated.open("fix", keys);
    (await gate(pull, as)).merge();
    return { ...gated, pull, closed: gated.last("pull_request.closed") };
  }

  test.each([
    ["the event", (closed) => [closed]],
    ["the relay", (closed) => [relayed(closed)]],
    ["a sweep", () => ["schedule"]],
    ["its number", () => ["workflow_dispatch", { inputs: { "pull-request": "1" } }]],
  ])("records a pass once, given %s", async (_, call) => {
    const { repo, pull, closed } = await merged();
    expect((await runActionInProcess(repo, ...call(closed))).code).toBe(0);
    await runActionInProcess(repo, ...call(closed));
    expect(results(pull)).toEqual(["ordergate merged success"]);
    expect(records(pull)[0].text).toBe(pull.check("ordergate record").text);
  });

  test("records a merge past the gate, and warns", async () => {
    const { repo, pull, closed } = await merged({ review: "named" });
    const { code, log } = await runAction(repo, closed);
    expect([code, records(pull)[0].title]).toEqual([0, "merged-unverified: #1 merged by maintainer"]);
    expect(log).toContain("::warning::#1 merged by maintainer: merged-unverified");
  });

  test("counts only its own App's runs under an app-token", async () => {
    const asApp = ({ github, repo }) => ({ inputs: { "app-token": github.installationToken(repo) } });
    for (const [before, conclusion] of [
      ["check", "success"],
      ["status", "failure"],
    ]) {
      const gated = await merged({}, before);
      await runActionInProcess(gated.repo, gated.closed, asApp(gated));
      expect(results(gated.pull)).toEqual([`ordergate merged ${conclusion}`]);
    }
  });

  test("writes once through a lost answer", async () => {
    const { github, repo, pull, closed } = await merged();
    github.fail("write", { after: true, times: 1 });
    expect([(await runActionInProcess(repo, closed)).code, records(pull).length]).toEqual([0, 1]);
  });

  test("warns when its token may not write", async () => {
    const { github, repo, pull, closed } = await merged();
    const { code, log } = await runActionInProcess(repo, closed, { token: github.jobToken(repo, { readOnly: true }) });
    expect([code, results(pull)]).toEqual([0, []]);
    expect(log).toContain("It needs checks: write");
  });

  test("leaves alone a closed pull request, and merges from before it was installed", async () => {
    const { github, repo, open, last } = await gatedRepo();
    open("old").merge();
    open("dropped").close();
    for (const event of [relayed(last("pull_request.closed")), "schedule"])
      expect((await runActionInProcess(repo, event)).code).toBe(0);
    expect(github.log.count("write")).toBe(0);
  });
});

describe("the list of merges", () => {
  function history() {
    const github = new StandIn();
    const repo = github.createRepo("acme/widgets");
    const pulls = [1, 2, 3, 4, 5, 6, 7].map((n) => repo.open(`b${n}`, { files: { [n]: "1" } }));
    for (const n of [7, 1, 2, 3, 5, 4, 6]) pulls[n - 1].merge();
    for (const n of [7, 1, 2]) pulls[n - 1].retitle("Touched");
    const list = async (options) => {
      const { pulls, whole } = await listMergedPulls(connectionTo(repo), { fields: "", pageSize: 2, ...options });
      return [pulls.map(({ number }) => number).join(""), whole];
    };
    return { github, pulls, list };
  }

  test("is by the time of the merge, whatever was updated since", async () => {
    const { pulls, list } = history();
    expect(await list({})).toEqual(["6453217", true]);
    expect(await list({ limit: 2 })).toEqual(["64", true]);
    expect(await list({ since: Date.parse(pulls[4].mergedAt) })).toEqual(["645", true]);
    expect(await list({ limit: 2, maxPages: 1 })).toEqual(["21", false]);
  });

  test("asks for less when GitHub gives up on a page, but not for ever", async () => {
    const { github, list } = history();
    github.fail(({ body }) => !body.query.includes("first: 4,"));
    expect(await list({ pageSize: 20 })).toEqual(["6453217", true]);
    await expect(list({ pageSize: 15 })).rejects.toMatchObject({ status: 502 });
  });

  test("loses none that is updated while it is read", async () => {
    const { pulls, list } = history();
    expect(await list({ onPage: () => pulls[2].retitle("Late") })).toEqual(["6453217", true]);
  });
});

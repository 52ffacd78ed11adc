import { expect, test } from "@jest/globals";
import { dayOfPull, openRebasedPulls, openSmallPulls, pointsOf } from "../../bench/cost/stories.ts";
import { POLICY, waivingUnsigned } from "../situations/world.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { runActionInProcess as runAction } from "../support/run-action.ts";

const states = (pulls) => new Set(pulls.map((pull) => pull.status()?.state));
const asApp = (repo) => ({ inputs: { "app-token": repo.github.installationToken(repo) } });
const readsPull = ({ body }) => /^query Pull\(/.test(body.query ?? "");

test("a pull request's day costs the job's token at most 29 calls", async () => {
  const { github, repo } = await gatedRepo({ asWritten: true });
  const runEach = async () => {
    for (const event of github.webhooks.events.splice(0))
      if (event.name.startsWith("pull_request")) await runAction(repo, event);
  };
  expect(await dayOfPull(repo, runEach)).toBeLessThanOrEqual(29);
});

test("a merge group costs a point for each entry that it holds and four more, its confirming read included", async () => {
  const { github, repo, last } = await gatedRepo();
  repo.queue();
  const costs = [];
  for (const pull of openSmallPulls(repo, 3)) {
    const { head } = pull.enqueue();
    costs.push(await pointsOf(github, () => runAction(repo, last("merge_group"))));
    expect(repo.status(head).state).toBe("success");
  }
  expect(costs).toEqual([5, 6, 7]);
});

test("with an App's token, an idle sweep trusts its own results, and still finds what changed", async () => {
  const { github, repo } = await gatedRepo();
  const pulls = openRebasedPulls(repo, 12);
  await runAction(repo, "schedule", asApp(repo));
  github.log.clear();
  await runAction(repo, "schedule", asApp(repo));
  expect(github.log.count()).toBeLessThanOrEqual(20);
  expect(github.log.count("write")).toBe(0);
  repo.setPermission("rita", "read");
  await runAction(repo, "schedule", asApp(repo));
  expect(pulls.filter((pull) => pull.check().conclusion === "success")).toEqual([]);
});

test("it doesn't trust them under a policy that names a team", async () => {
  const { github, repo } = await gatedRepo({ files: { [POLICY]: "review:\n  reviewers: [acme/core]\n" } });
  const team = github.createTeam("acme/core", ["rita"]);
  const pulls = openSmallPulls(repo, 12);
  await runAction(repo, "schedule", asApp(repo));
  expect(pulls[0].check().conclusion).toBe("success");
  team.members.clear();
  await runAction(repo, "schedule", asApp(repo));
  expect(pulls.filter((pull) => pull.check().conclusion === "success")).toEqual([]);
});

test("with the job's token, an idle sweep spends at most a third of the hour", async () => {
  const { github, repo } = await gatedRepo();
  openRebasedPulls(repo, 20);
  await runAction(repo, "schedule");
  github.limits.jobHourly = 210;
  github.limits.reset();
  github.log.clear();
  await runAction(repo, "schedule");
  expect(github.log.count(readsPull)).toBeGreaterThan(0);
  expect(github.log.count()).toBeLessThanOrEqual(70);
});

test("after an edit of the policy it leaves a reserve for events, turns nothing red, and goes on in the next run", async () => {
  const { github, repo, last } = await gatedRepo();
  const pulls = openSmallPulls(repo, 24);
  await runAction(repo, "schedule");
  github.limits.jobHourly = 48;
  github.limits.reset();
  repo.commit("main", { [POLICY]: `${waivingUnsigned()}\n# A comment.\n` });
  const first = await runAction(repo, last("push"));
  expect(first).toMatchObject({ code: 0, log: expect.stringContaining("left to later runs") });
  expect(states(pulls)).toEqual(new Set(["success"]));
  pulls[23].requestChanges("rita");
  await runAction(repo, last("pull_request_review"));
  expect([pulls[23].status().state, github.limits.refused]).toEqual(["failure", 0]);

  github.limits.reset();
  expect((await runAction(repo, "schedule")).log).not.toContain("left to later runs");
  expect(pulls.map((pull) => repo.checks(pull.head).runs.length)).toEqual(Array(24).fill(2));
});

test.each([
  ["a secondary limit", { limit: "secondary", retryAfter: 600 }],
  ["a secondary limit with status 200", { limit: "secondary", inBody: true }],
  ["the hourly limit", { limit: "primary", retryAfter: 600 }],
])("a sweep that meets %s leaves results alone", async (_, fault) => {
  const { github, repo } = await gatedRepo();
  const pulls = openSmallPulls(repo, 2);
  await runAction(repo, "schedule");
  github.fail(readsPull, fault);
  github.log.clear();
  expect((await runAction(repo, "workflow_dispatch")).log).toContain("2 open heads left to later runs");
  expect([states(pulls), github.log.count("write")]).toEqual([new Set(["success"]), 0]);
});

test.each(["pull_request", "schedule"])("on %s, a read waits for its Retry-After", async (name) => {
  const { github, repo, open, last } = await gatedRepo();
  const pull = open();
  github.fail("read", { limit: "secondary", inBody: true, retryAfter: 30, times: 1 });
  const { pauses } = await runAction(repo, name === "schedule" ? name : last(name));
  expect(pauses).toEqual([expect.closeTo(27_500, -3.7)]);
  expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["success"]);
});

test.each([30, 600])(
  "a rejection that can't be read for %i s takes the pass back before any other read",
  async (retryAfter) => {
    const { github, repo, open, last } = await gatedRepo();
    const pull = open();
    await runAction(repo, last("pull_request"));
    pull.requestChanges("rita");
    github.fail("read", { limit: "secondary", retryAfter });
    github.log.clear();
    await runAction(repo, last("pull_request_review"));
    expect(github.log.filter().findIndex(({ kind }) => kind === "write")).toBe(1);
    expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["success", "failure"]);
  },
);

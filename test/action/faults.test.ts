import { describe, expect, test } from "@jest/globals";
import { gatedRepo } from "../support/gated-repo.ts";
import { relayed, runActionInProcess as runAction } from "../support/run-action.ts";
import { OVERRIDABLE, REVIEW_CHANGES } from "../support/review-changes.ts";

test("a pass that lands after a newer run's rejection is taken back", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  let raced = false;
  github.faults.pause("/statuses/", "before", async () => {
    if (raced) return;
    raced = true;
    pull.requestChanges("rita");
    await runAction(repo, last("pull_request_review"));
  });
  const { outputs } = await runAction(repo, "schedule");
  expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["failure", "success", "failure"]);
  expect(outputs.state).toBe("refused");
});

test("a write whose reply is lost is judged afresh, not sent again", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  const opened = last("pull_request");
  github.fail("/statuses/", { times: 1, after: true });
  github.faults.pause("/statuses/", "before", () => pull.reviews.length || pull.requestChanges("rita"));
  expect((await runAction(repo, opened)).code).toBe(0);
  expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["success", "failure"]);
});

test("a read that fails once leaves no trace on the commit", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  github.fail("read", { times: 1, status: 500 });
  await runAction(repo, last("pull_request"));
  expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["success"]);
});

test("a forge that stays unreadable takes back the pass, once", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  await runAction(repo, last("pull_request"));
  github.fail("read");
  const { code, outputs } = await runAction(repo, last("pull_request"));
  expect([code, outputs.refusals]).toEqual([0, '["forge-unreadable"]']);
  expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["success", "failure"]);
});

test("a long rate limit on a write fails the job, and is not taken for a read-only token", async () => {
  const { repo, github, open, last } = await gatedRepo();
  open();
  github.fail("write", { limit: "secondary", retryAfter: 600 });
  const { code, log } = await runAction(repo, last("pull_request"));
  expect(code).toBe(1);
  expect(log).toMatch(/::error::Could not publish.*rate limit/);
});

test("a short one is waited out, and the answer is then judged afresh", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  github.fail("/statuses/", { limit: "secondary", retryAfter: 1, times: 1 });
  github.faults.pause("/check-runs", "after", () => pull.reviews.length || pull.requestChanges("rita"));
  expect(await runAction(repo, last("pull_request"))).toMatchObject({ code: 0, pauses: [1000] });
  expect(repo.checks(pull.head).statuses.map(({ state }) => state)).toEqual(["failure"]);
});

test("an event that comes before the API shows its commit is tried again", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  github.quirks.laggingReads = 1;
  pull.commit({ more: "work" });
  await runAction(repo, last("pull_request"));
  expect(pull.status().state).toBe("success");
});

describe.each([
  ["its own event", (event) => event],
  ["the relay", relayed],
])("a review that the API doesn't show yet is waited for, after %s", (_, deliver) => {
  test.each(REVIEW_CHANGES)("%s", async (_, change, state) => {
    const { repo, github, open, last } = await gatedRepo({ files: OVERRIDABLE });
    const pull = open("fix/retry", { review: "named" });
    const changeIt = change(pull);
    github.quirks.laggingReviews = 3;
    changeIt();
    const { code, outputs } = await runAction(repo, deliver(last("pull_request_review")));
    expect([code, outputs.state, repo.checks(pull.head).statuses.length]).toEqual([0, state, 1]);
    expect(pull.status().state).not.toBe("success");
  });
});

test("a relay's title that names a review that never comes only delays the answer", async () => {
  const { repo, open, last } = await gatedRepo();
  const pull = open();
  const event = relayed(last("pull_request"));
  event.payload.workflow_run.display_title = "Relay #1 submitted review PRR_none";
  expect(await runAction(repo, event)).toMatchObject({ code: 0, pauses: [250, 750, 2000] });
  expect(pull.status().state).toBe("success");
});

describe.each([
  ["a status", () => ({}), ({ statuses }) => statuses.map(({ state }) => state)],
  [
    "a check",
    (repo) => ({ "app-token": repo.github.installationToken(repo) }),
    ({ runs }) => runs.map(({ conclusion }) => conclusion),
  ],
])("%s that the API doesn't show yet", (_, inputsFor, answers) => {
  test.each([2, 100])("is not written twice, with a lag of %i reads", async (reads) => {
    const { repo, github, open, last } = await gatedRepo();
    const pull = open();
    github.quirks.laggingChecks = reads;
    expect((await runAction(repo, last("pull_request"), { inputs: inputsFor(repo) })).code).toBe(0);
    expect([answers(repo.checks(pull.head)), repo.checks(pull.head).runs.length]).toEqual([["success"], 1]);
  });

  test("is written over, though the answer that the API still shows has become true again", async () => {
    const { repo, github, open } = await gatedRepo();
    const pull = open("fix/retry", { review: "named" });
    const run = () => runAction(repo, "schedule", { inputs: inputsFor(repo) });
    pull.requestChanges("rita");
    await run();
    pull.approve("rita");
    github.quirks.laggingChecks = 100;
    const stop = github.faults.pause("write", "after", () => (stop(), pull.requestChanges("rita")));
    await run();
    expect(answers(repo.checks(pull.head))).toEqual(["failure", "success", "failure"]);
  });
});

test("the record links to the run", async () => {
  const { repo, open, last } = await gatedRepo();
  const pull = open();
  await runAction(repo, last("pull_request"));
  expect(pull.check("ordergate record").detailsUrl).toBe("https://github.com/acme/widgets/actions/runs/77");
});

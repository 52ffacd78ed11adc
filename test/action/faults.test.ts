import { expect, test } from "@jest/globals";
import { gatedRepo } from "../support/gated-repo.ts";
import { runAction } from "../support/run-action.ts";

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
  github.fail("read", { times: 1 });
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
  expect((await runAction(repo, last("pull_request"))).code).toBe(0);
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

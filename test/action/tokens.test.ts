import { expect, test } from "@jest/globals";
import { gatedRepo } from "../support/gated-repo.ts";
import { relay } from "../support/relay.ts";
import { runAction as runBundle, runActionInProcess as runAction } from "../support/run-action.ts";

test("app-token posts the App's check once, and no status", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  const inputs = { "app-token": github.installationToken(repo) };
  await runAction(repo, last("pull_request"), { inputs });
  const { code, log } = await runAction(repo, last("pull_request"), { inputs });

  expect(code).toBe(0);
  expect(repo.checks(pull.head).runs).toMatchObject([
    { name: "ordergate", conclusion: "success", suite: { app: github.app } },
  ]);
  expect(pull.status()).toBeUndefined();
  expect(log).not.toContain(inputs["app-token"]);
});

test("an empty app-token fails before any request", async () => {
  const { repo, github, open, last } = await gatedRepo();
  open();
  const { code, log } = await runAction(repo, last("pull_request"), { inputs: { "app-token": "" } });
  expect([code, github.log.count()]).toEqual([1, 0]);
  expect(log).toContain("::error::The input app-token is empty");
});

test.each([
  [{}, "passed", 0],
  [{ review: "named" }, "waiting", 1],
  [{ base: "release" }, "refused", 1],
])("with a read-only token, an order with %j is %s and exits %d", async (keys, state, exit) => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open("fix/retry", keys);
  const token = github.jobToken(repo, { readOnly: true });
  const { code, outputs, summary, log } = await runAction(repo, last("pull_request"), { token });
  expect([code, outputs.state, pull.status()]).toEqual([exit, state, undefined]);
  expect(summary).toContain("Cap retries");
  expect(log).toContain("::warning::The token may not publish");
});

test("a title that can't be set is a warning, and the answer is published", async () => {
  const { repo, github, open, last } = await gatedRepo({ files: { ".github/ordergate.yml": "title: sync\n" } });
  const pull = open("fix/retry", { review: "named" }, { title: "wip" });
  const token = github.jobToken(repo, { permissions: { ...github.actions.permissions, pull_requests: "read" } });
  const { code, log } = await runAction(repo, last("pull_request"), { token });
  expect([code, pull.status().state]).toEqual([0, "pending"]);
  expect(log).toContain("::warning::The title of #1 could not be set");
});

test("a job that may not write the record still sets the status, once", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open("fix/retry", { review: "named" });
  const token = github.jobToken(repo, { permissions: { ...github.actions.permissions, checks: "read" } });
  const { code, log } = await runAction(repo, last("pull_request"), { token });
  expect([code, repo.checks(pull.head).statuses.map(({ state }) => state)]).toEqual([0, ["pending"]]);
  expect(log).toContain("::warning::");
});

test.each([
  ["", ""],
  ["user:p%40ss@", "user:p@ss@"],
  ["token@", "token:@"],
])("Enterprise Server is reached through the runner's proxy, at http://%s…", async (typed, sent) => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  const proxy = await relay(github);
  const env = { GITHUB_API_URL: "http://ghe.invalid/api/v3", http_proxy: `http://${typed}${proxy.host}` };
  const { code } = await runBundle(repo, last("pull_request"), { env });
  expect([code, pull.status().state, [...proxy.tunnels]]).toEqual([0, "success", [`${sent}ghe.invalid:80`]]);
});

test("a loopback API is not reached through the proxy", async () => {
  const { repo, github, open, last } = await gatedRepo();
  const pull = open();
  const proxy = await relay(github);
  await runBundle(repo, last("pull_request"), { env: { http_proxy: proxy.url } });
  expect([pull.status().state, [...proxy.tunnels]]).toEqual(["success", []]);
});

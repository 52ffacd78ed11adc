import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { CONCLUSIONS } from "../support/gate.ts";
import { OVERRIDABLE, REVIEW_CHANGES } from "../support/review-changes.ts";
import { concludes, openPull, order, stage, writes } from "./support.ts";

const POLICY = ".github/ordergate.yml";
const begin = stage(afterAll);
let github, createRepo, app;

beforeAll(async () => {
  const staged = await begin();
  ({ github, createRepo } = staged);
  app = await staged.serveInProcess();
});

/** What the App does about `action`, once all that came before is done. */
async function callsFor(action) {
  await app.idle();
  github.log.clear();
  await action();
  await app.idle();
  return github.log.filter().map(({ kind }) => kind);
}

async function passed(repo, branch = "fix", options = {}) {
  const pull = openPull(repo, branch, options);
  pull.approve("rita");
  await concludes(github, pull, "success");
  await app.idle();
  return pull;
}

describe("a pull request", () => {
  test("goes from refused to waiting to passed, and is stale after a push", async () => {
    const repo = createRepo();
    const pull = repo.open("fix", { files: { ".orders/fix.md": order("fix").replace("- base: main\n", "") } });
    await concludes(github, pull, "failure");
    expect(pull.check().summary).toContain(`${app.url}/refusals#order-key-missing`);
    expect(pull.check().detailsUrl).toBe(`${app.url}/refusals#order-key-missing`);
    pull.commit({ ".orders/fix.md": order("fix") });
    await concludes(github, pull, "action_required");
    pull.approve("rita");
    await concludes(github, pull, "success");
    expect(pull.check().detailsUrl).toBe(`${github.url}/${repo.fullName}/commit/${pull.head.oid}`);
    pull.commit({ "src/more.ts": "2\n" });
    await concludes(github, pull, "action_required");
  });

  test("costs one read and one write, and one read when its answer is unchanged", async () => {
    const repo = createRepo();
    await passed(repo, "warm");
    expect(await callsFor(() => openPull(repo, "fix"))).toEqual(["read", "write"]);
    expect(github.log.count("auth")).toBe(0);
    expect(await callsFor(() => github.webhooks.send(github.webhooks.last("pull_request.opened")))).toEqual(["read"]);
  });

  test("gets two evaluations and one write for 50 events at once", async () => {
    const repo = createRepo();
    await passed(repo, "warm");
    const calls = await callsFor(async () => {
      const resume = github.faults.pause("read", "before", () => github.webhooks.idle());
      openPull(repo, "fix");
      const opened = github.webhooks.last("pull_request.opened");
      await Promise.all(Array.from({ length: 49 }, () => github.webhooks.send(opened)));
      resume();
    });
    expect(calls).toEqual(["read", "write", "read"]);
  });

  test("is judged from a fork, where Re-run names no pull request", async () => {
    const repo = createRepo();
    const pull = await passed(repo, "fix", { fork: repo.fork("stranger"), author: "stranger" });
    expect(await callsFor(() => repo.rerun(pull.head))).toContain("write");
    expect(await callsFor(() => repo.rerun(pull.head, { suite: true }))).toContain("write");
    expect(pull.check().conclusion).toBe("success");
  });

  test("loses its green with a dismissal or a retarget", async () => {
    const repo = createRepo();
    repo.push("release", "main");
    const [dismissed, retargeted] = [await passed(repo, "one"), await passed(repo, "two")];
    dismissed.reviews[0].dismiss();
    retargeted.retarget("release");
    await concludes(github, dismissed, "action_required");
    await concludes(github, retargeted, "failure");
  });

  test("is judged when it reopens, and when it joins a stack", async () => {
    const repo = createRepo();
    const [lower, upper] = [openPull(repo, "lower"), openPull(repo, "upper", { base: "lower" })];
    await callsFor(() => lower.close());
    expect(await callsFor(() => lower.reopen())).toContain("read");
    expect(await callsFor(() => repo.stack(lower, upper))).toContain("read");
  });

  test.each(["closes", "moves on"])("is judged again when a refused sibling %s", async (how) => {
    const repo = createRepo();
    const pull = await passed(repo);
    repo.push("twin", pull.head);
    const twin = repo.open("twin", { files: undefined });
    await concludes(github, pull, "failure");
    if (how === "closes") twin.close();
    else twin.commit({ "other.ts": "1\n" });
    await concludes(github, pull, "success");
  });

  test("is judged again when a refused sibling is merged", async () => {
    const repo = createRepo();
    repo.push("release", "main");
    const pull = await passed(repo);
    const twin = repo.open("fix", { base: "release", files: undefined });
    await concludes(github, pull, "failure");
    await callsFor(() => twin.merge());
    expect(pull.check().externalId).toContain(`:${pull.number}:`);
  });

  test("is judged again when its base is rewritten", async () => {
    const repo = createRepo();
    const start = repo.tip("main");
    repo.commit("release", { "risky.ts": "1\n" }, { from: "main", author: "maintainer" });
    const pull = await passed(repo, "fix", { base: "release" });
    repo.push("release", start);
    await concludes(github, pull, "action_required");
  });

  test("has its title synced, and the App's own edit starts nothing", async () => {
    const pull = await passed(createRepo({ files: { [POLICY]: "title: sync\n" } }));
    expect(await callsFor(() => pull.retitle("wip"))).toEqual(["read", "write"]);
    expect(pull.title).toBe("Cap retries at three");
    expect(github.webhooks.last("pull_request.edited").payload.sender.login).toBe("ordergate[bot]");
  });
});

test("Re-run writes an unchanged answer, but not for another App's check", async () => {
  const repo = createRepo();
  const pull = await passed(repo);
  expect(await callsFor(() => repo.rerun(pull.head))).toEqual(["read", "write"]);
  const rerun = structuredClone(github.webhooks.last("check_run.rerequested"));
  rerun.payload.check_run.app.id++;
  expect(await callsFor(() => github.webhooks.send(rerun))).toEqual([]);
});

test("a merge group is judged, run again, and refused when an entry ahead is", async () => {
  const repo = createRepo();
  repo.queue("main");
  const pulls = [await passed(repo, "one"), await passed(repo, "two")];
  const [, { head }] = pulls.map((pull) => pull.enqueue());
  await github.until(() => repo.check(head)?.conclusion === "success");
  await callsFor(() => repo.rerun(head));
  expect(writes(github)).toBe(1);
  pulls[0].requestChanges("rita");
  await github.until(() => repo.check(head).conclusion === "failure");
});

describe("open pull requests are judged again when", () => {
  const STRICT = { [POLICY]: "review:\n  minimum: 2\n" };

  test("the policy changes, and not on another push", async () => {
    const repo = createRepo();
    const pull = await passed(repo);
    expect(await callsFor(() => repo.commit("main", { "other.ts": "1\n" }))).toEqual([]);
    repo.commit("main", STRICT);
    await concludes(github, pull, "action_required");
  });

  test("the policy is added under its other spelling", async () => {
    const repo = createRepo({ asWritten: true });
    const pull = await passed(repo);
    repo.commit("main", { ".github/ordergate.yaml": STRICT[POLICY] });
    await concludes(github, pull, "action_required");
  });

  test.each([
    ["commits", (payload) => (payload.commits = Array(2048).fill({ added: [], modified: ["x"], removed: [] }))],
    ["files", (payload) => (payload.commits[0].added = Array(3000).fill("x"))],
  ])("a push's list of %s is cut short", async (_list, cut) => {
    const repo = createRepo();
    const pull = await passed(repo);
    github.webhooks.intercept = ({ payload }) => void cut(payload);
    repo.commit("main", STRICT);
    github.webhooks.intercept = undefined;
    await concludes(github, pull, "action_required");
  });

  test("the owner's policy changes", async () => {
    const shared = createRepo({ asWritten: true }, "shared", ".github");
    const pull = await passed(createRepo({ asWritten: true }, "shared"));
    shared.commit("main", STRICT);
    await concludes(github, pull, "action_required");
  });

  test("a collaborator loses access", async () => {
    const repo = createRepo();
    const pull = await passed(repo);
    repo.setPermission("rita", "read");
    await concludes(github, pull, "action_required");
  });

  test("a team loses a member", async () => {
    const team = github.createTeam("teamed/core", ["rita", "sam"]);
    const pull = await passed(
      createRepo({ files: { [POLICY]: 'review:\n  reviewers: ["@teamed/core"]\n' } }, "teamed"),
    );
    team.remove("rita");
    await concludes(github, pull, "action_required");
  });

  test("the App is installed, or given another repository", async () => {
    for (const name of ["first", "second"]) {
      const repo = createRepo({ installed: false }, "late", name);
      const pull = openPull(repo, "fix");
      github.install(repo);
      await concludes(github, pull, "action_required");
    }
    expect(github.webhooks.last("installation_repositories.added").status).toBe(200);
  });
});

describe("while the API lags", () => {
  afterEach(() => {
    Object.assign(github.quirks, { laggingReviews: 0, laggingChecks: 0 });
    github.lags.clear();
  });
  const conclusions = ({ repo, head }) => repo.checks(head).runs.map(({ conclusion }) => conclusion);

  test.each(REVIEW_CHANGES)("a review that was %s is waited for", async (_, change, state) => {
    const pull = openPull(createRepo({ files: OVERRIDABLE }), "fix");
    const changeIt = change(pull);
    await app.idle();
    expect(["success", "neutral"]).toContain(pull.check().conclusion);
    github.quirks.laggingReviews = 3;
    await callsFor(changeIt);
    expect(pull.check().conclusion).toBe(CONCLUSIONS[state]);
  });

  test("no pass is written before the review that an event named is shown", async () => {
    const pull = openPull(createRepo(), "fix");
    await callsFor(() => {
      github.webhooks.intercept = () => "drop";
      pull.approve("rita");
      github.webhooks.intercept = undefined;
    });
    github.quirks.laggingReviews = 3;
    await callsFor(() => pull.requestChanges("rita"));
    expect(conclusions(pull)).not.toContain("success");
    expect(pull.check().conclusion).toBe("failure");
  });

  test("the App's own result is not written twice", async () => {
    github.quirks.laggingChecks = 100;
    const pull = openPull(createRepo(), "fix");
    await concludes(github, pull, "action_required");
    await callsFor(() => github.webhooks.send(github.webhooks.last("pull_request.opened")));
    expect(conclusions(pull)).toEqual(["action_required"]);
  });

  test("a green that isn't shown yet is taken back, though the result that is shown has become true again", async () => {
    const pull = openPull(createRepo(), "fix");
    await callsFor(() => pull.requestChanges("rita"));
    github.quirks.laggingChecks = 100;
    await callsFor(() => pull.approve("rita"));
    await callsFor(() => pull.requestChanges("rita"));
    expect(conclusions(pull).slice(-3)).toEqual(["failure", "success", "failure"]);
  });
});

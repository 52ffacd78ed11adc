import { describe, expect, test } from "@jest/globals";
import { gatedRepo } from "../support/gated-repo.ts";
import { ACTION_YML, relayed, runAction as runBundle, runActionInProcess as runAction } from "../support/run-action.ts";

describe("one pull request", () => {
  test.each(["pull_request", "pull_request_target"])(
    "%s posts the status, the record and the outputs",
    async (name) => {
      const { github, repo, open, last } = await gatedRepo();
      const pull = open();
      const { code, outputs, summary } = await runBundle(repo, { name, payload: last("pull_request").payload });

      expect(code).toBe(0);
      expect(pull.status().state).toBe("success");
      expect(pull.check("ordergate record").conclusion).toBe("success");
      expect(pull.check()).toBeUndefined();
      expect(Object.keys(outputs)).toEqual(Object.keys(ACTION_YML.outputs));
      expect(outputs).toMatchObject({ state: "passed", refusals: "[]", subject: "Cap retries" });
      expect(JSON.parse(outputs.record)).toMatchObject({ branch: "fix/retry", "cap-usd": 4 });
      expect(summary).toContain(pull.check("ordergate record").summary);
      expect([github.log.count("read"), github.log.count("write")]).toEqual([2, 2]);
    },
  );

  test("an unchanged answer costs one read", async () => {
    const { github, repo, open, last } = await gatedRepo();
    open();
    await runAction(repo, last("pull_request"));
    github.log.clear();
    expect((await runAction(repo, last("pull_request"))).log).toContain("passed (unchanged)");
    expect(github.log.count()).toBe(1);
  });

  test("a refusal is published, linked to the Action's own docs, and the job succeeds", async () => {
    const { repo, open, last } = await gatedRepo();
    const pull = open("fix/retry", { base: "release" });
    const env = { GITHUB_ACTION_REPOSITORY: "acme/ordergate", GITHUB_ACTION_REF: "v1" };
    const { code, outputs, log } = await runAction(repo, last("pull_request"), { env });

    expect([code, outputs.state, outputs.refusals]).toEqual([0, "refused", '["base-mismatch"]']);
    expect(pull.status().state).toBe("failure");
    expect(pull.check("ordergate record").summary).toContain(
      "https://github.com/acme/ordergate/blob/v1/docs/refusals.md#",
    );
    expect(log).toContain(".orders/fix/retry.md:5  base-mismatch");
  });

  test("reviews move the status both ways", async () => {
    const { repo, open, last } = await gatedRepo();
    const pull = open("fix/retry", { review: "named" });
    await runAction(repo, last("pull_request"));
    expect(pull.status().state).toBe("pending");
    pull.approve("rita");
    await runAction(repo, last("pull_request_review"));
    expect(pull.status().state).toBe("success");
    pull.requestChanges("rita");
    await runAction(repo, relayed(last("pull_request_review")));
    expect(pull.status().state).toBe("failure");
  });

  test("an old event answers for the present head", async () => {
    const { repo, open, last } = await gatedRepo();
    const pull = open();
    const opened = last("pull_request");
    pull.commit({ ".orders/fix/retry.md": null });
    const { outputs } = await runAction(repo, opened);
    expect([outputs.refusals, pull.status().state]).toEqual(['["order-missing"]', "failure"]);
  });

  test("a closed pull request has no answer", async () => {
    const { github, repo, open, last } = await gatedRepo();
    open().close();
    const { code, outputs } = await runAction(repo, last("pull_request.closed"));
    expect([code, outputs.state, github.log.count("write")]).toEqual([0, "none", 0]);
  });

  test("the title follows the task", async () => {
    const { repo, open, last } = await gatedRepo({ files: { ".github/ordergate.yml": "title: sync\n" } });
    const pull = open("fix/retry", {}, { title: "wip" });
    expect((await runAction(repo, last("pull_request"))).code).toBe(0);
    expect(pull.title).toBe("Cap retries");
  });
});

describe("workflow_run", () => {
  test.each([
    ["the relay's title", (run) => run],
    ["the commit alone", (run) => ({ ...run, display_title: "CI" })],
    ["a title that names another pull request", (run) => ({ ...run, display_title: "Relay #1 opened" })],
    ["a title that names none that exists", (run) => ({ ...run, display_title: "Relay #99 opened" })],
  ])("finds a fork's pull request from %s", async (_, edit) => {
    const { github, repo, open, last } = await gatedRepo();
    github.quirks.emptyForkLookup = true;
    open("other");
    const pull = open("fix/retry", {}, { fork: repo.fork("stranger") });
    const event = relayed(last("pull_request"));
    event.payload.workflow_run = edit(event.payload.workflow_run);
    expect((await runAction(repo, event)).code).toBe(0);
    expect(pull.status()?.state).toBe("pending");
  });

  test.each([
    ["closes", (sibling) => sibling.close()],
    ["moves on", (sibling) => sibling.commit({ more: "work" })],
  ])("frees a pull request when its refused sibling %s", async (_, leave) => {
    const { repo, open, last } = await gatedRepo();
    const pull = open();
    repo.push("copy", pull.head);
    const sibling = repo.open("copy");
    await runAction(repo, relayed(last("pull_request")));
    expect(pull.status().state).toBe("failure");
    leave(sibling);
    await runAction(repo, relayed(last("pull_request")));
    expect(pull.status().state).toBe("success");
  });
});

test.each([
  ["merge_group", (event) => event],
  ["its relay", relayed],
])("%s answers on the group's commit, for the entries ahead too", async (_, deliver) => {
  const { repo, open, last } = await gatedRepo();
  repo.queue();
  const [ahead, pull] = [open("ahead"), open("fix/retry", { task: "Second" })];
  ahead.enqueue();
  const { head } = pull.enqueue();
  const event = deliver(last("merge_group"));
  expect((await runAction(repo, event)).outputs).toMatchObject({ state: "passed", subject: "Second" });
  expect(repo.status(head).state).toBe("success");

  ahead.requestChanges("rita");
  await runAction(repo, relayed(last("pull_request_review")));
  expect(repo.status(head).state).toBe("failure");
});

describe("all open pull requests", () => {
  test.each(["schedule", "workflow_dispatch"])("%s judges each", async (name) => {
    const { repo, open } = await gatedRepo();
    const pulls = [open("a"), open("b", { review: "named" }), open("c", { base: "nowhere" })];
    open("d").close();
    const { code, outputs, summary } = await runAction(repo, name);

    expect(pulls.map((pull) => pull.status().state)).toEqual(["success", "pending", "failure"]);
    expect([code, outputs.state, outputs.record, outputs.subject]).toEqual([0, "refused", "{}", ""]);
    const results = JSON.parse(outputs.results).sort((a, b) => a.number - b.number);
    expect(results.map(({ state }) => state)).toEqual(["passed", "waiting", "refused"]);
    expect(results[2]).toEqual({ number: 3, commit: pulls[2].head.oid, state: "refused", refusals: ["base-mismatch"] });
    expect(summary).toMatch(/^## #1 at \w{7} · Passed/m);
    expect(summary.match(/^## #\d/gm)).toEqual(["## #3", "## #2", "## #1"]);
  });

  test("a push judges each on the default branch, and none elsewhere", async () => {
    const { repo, open, last } = await gatedRepo();
    const pull = open();
    expect((await runAction(repo, last("push"))).outputs.state).toBe("none");
    repo.commit("main", { ".github/ordergate.yml": "review: { minimum: 1 }\n" });
    await runAction(repo, last("push"));
    expect(pull.status().state).toBe("pending");
  });

  test("the input pull-request narrows it to one", async () => {
    const { repo, open } = await gatedRepo();
    const [first, second] = [open("a"), open("b")];
    const { outputs } = await runAction(repo, "workflow_dispatch", { inputs: { "pull-request": " #2 " } });
    expect([first.status(), second.status().state, outputs.subject]).toEqual([undefined, "success", "Cap retries"]);
  });
});

test.each([
  ["workflow_dispatch", { "pull-request": "twelve" }, "pull-request is not a number"],
  ["workflow_dispatch", { "pull-request": "12" }, "no such pull request"],
  ["schedule", { "github-token": "" }, "github-token is empty"],
  ["issues", {}, "The event issues names no pull request"],
])("%s with %j fails and says why", async (name, inputs, cause) => {
  const { repo } = await gatedRepo();
  const { code, log } = await runAction(repo, name, { inputs });
  expect(code).toBe(1);
  expect(log).toMatch(new RegExp(`^::error::.*${cause}.*\n$`));
});

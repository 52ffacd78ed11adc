import { expect, test } from "@jest/globals";
import { gateRuleset } from "../../src/forges/github/protection/rulesets.ts";
import { ACTION, reportedRepo, ruleset, workflows } from "./support.ts";

const [POLICY, GATE, RELAY] = [".github/ordergate.yml", ...Object.keys(workflows())];
const SOUND_POLICY = "order: { coordinators: [mona] }\ntitle: sync\n";

/** A repository with nothing wrong but, for the Action, the pin that it can't have. */
async function sound(as) {
  const stage = await reportedRepo(as, {
    collaborators: { mona: "write", rita: "write" },
    files: { [POLICY]: SOUND_POLICY, ...(as === "status" && workflows()) },
  });
  const { repo, github } = stage;
  const copy = github.createRepo("acme/ordergate");
  repo.rulesets.push({ id: 7, ...gateRuleset("ordergate", "~DEFAULT_BRANCH", as === "check" ? 1 : undefined) });
  Object.assign(repo.settings, { merge_commit_title: "PR_TITLE", squash_merge_commit_title: "PR_TITLE" });
  return {
    ...stage,
    copy,
    edit: (path, from, to) => repo.commit("main", { [path]: repo.read(path).replace(from, to) }),
    rule: (fields) => Object.assign(repo.rulesets[0], fields),
    classic(check) {
      repo.rulesets.pop();
      repo.requiredChecks.push({ context: "ordergate", ...check });
    },
    async doctor(login = undefined, args = []) {
      const { code, stdout } = await stage.run("doctor", ["--json", ...args], github.userToken(login));
      const { checks } = JSON.parse(stdout);
      return {
        code,
        checks,
        faults: checks.filter(({ status }) => status !== "ok").map(({ check, status }) => `${check} ${status}`),
      };
    },
  };
}

test.each([
  ["nothing wrong", () => {}, 0, []],
  ["a private App that GraphQL hides", ({ github }) => (github.quirks.hiddenApps = true), 0, []],
  ["a broken policy", ({ edit }) => edit(POLICY, "title", "titel"), 1, ["policy failed"]],
  ["no coordinator", ({ edit }) => edit(POLICY, "mona", ""), 0, []],
  ["no rule", ({ repo }) => repo.rulesets.pop(), 1, ["required failed"]],
  ["a rule that is only evaluated", ({ rule }) => rule({ enforcement: "evaluate" }), 1, ["required failed"]],
  ["no pin and no pull request rule", ({ rule }) => rule(ruleset()), 0, ["pinned warning", "pushes warning"]],
  ["another App's pin", ({ rule }) => rule(gateRuleset("x", "~ALL", 99)), 1, ["pinned failed"]],
  [
    "a bypass",
    ({ rule }) => rule({ bypass_actors: [{ actor_type: "RepositoryRole", actor_id: 5 }] }),
    0,
    ["bypass warning"],
  ],
  [
    "a bypass of the only pinned rule",
    ({ repo, rule }) =>
      rule({ bypass_actors: [{ actor_type: "DeployKey" }] }) && repo.rulesets.push(ruleset({ id: 8 })),
    0,
    ["bypass warning"],
  ],
  ["lax classic protection", ({ classic }) => classic(), 0, ["pinned warning", "bypass warning", "pushes warning"]],
  [
    "strict classic protection",
    ({ classic, repo }) => classic({ appId: 1 }, (repo.classic = { enforceAdmins: true, requiresPulls: true })),
    0,
    [],
  ],
  ["a queue", ({ repo }) => repo.queue(), 0, []],
  [
    "a queue that it doesn't hear",
    ({ repo, github }) => repo.queue() && (github.app.events = ["push"]),
    1,
    ["queue failed"],
  ],
  [
    "a queue and a hidden registration",
    ({ repo, github }) => repo.queue() && github.fail("/apps/", { status: 404 }),
    2,
    ["queue unknown"],
  ],
  [
    "a queue that it has answered",
    ({ repo, github, pull, postCheck }) => {
      repo.queue();
      github.fail("/apps/", { status: 404 });
      return postCheck(github.installationToken(repo), pull.enqueue({ bypass: true }).head);
    },
    0,
    [],
  ],
  ["GitHub's own subjects", ({ repo }) => (repo.settings.merge_commit_title = "MERGE_MESSAGE"), 0, ["titles warning"]],
  ["hidden merge settings", ({ repo }) => (repo.settings = {}), 2, ["titles unknown"]],
  [
    "rules that can't be read",
    ({ github }) => github.fail("/rules/"),
    2,
    ["required unknown", "pinned unknown", "bypass unknown", "pushes unknown"],
  ],
])("the App with %s", async (_, arrange, code, faults) => {
  const stage = await sound("check");
  await arrange(stage);
  expect(await stage.doctor()).toMatchObject({ code, faults });
});

test.each([
  ["init's workflows and a queue", ({ repo }) => repo.queue(), 0, []],
  [
    "a queue that isn't relayed",
    ({ repo, edit }) => repo.queue() && edit(RELAY, "merge_group:", "check_suite:"),
    1,
    ["queue failed"],
  ],
  [
    "a renamed relay",
    ({ edit }) => edit(RELAY, "name: ordergate relay", "name: relay"),
    1,
    ["workflows failed", "workflows failed"],
  ],
  ["no edited", ({ edit }) => edit(RELAY, "synchronize, edited", "synchronize"), 1, ["workflows failed"]],
  ["the branch's own code", ({ edit }) => edit(GATE, "  push:", "  pull_request:"), 0, ["workflows warning"]],
  [
    "pull_request_target in public",
    ({ repo }) => repo.commit("main", workflows({ isPrivate: true })),
    0,
    ["workflows warning"],
  ],
  ["a movable ref", ({ edit }) => edit(GATE, ACTION, "acme/ordergate@main"), 0, ["workflows warning"]],
  ["a job of the gate's name", ({ edit }) => edit(GATE, "name: Judge", "name: ordergate"), 0, ["workflows warning"]],
  ["a workflow that doesn't parse", ({ edit }) => edit(GATE, "jobs:", "jobs: ["), 2, ["workflows unknown"]],
  [
    "an App's key in a repository secret",
    ({ edit }) => edit(GATE, "with:", "with:\n          app-token: x"),
    0,
    ["workflows warning"],
  ],
  ["a team", ({ edit }) => edit(POLICY, "mona", "acme/core"), 1, ["accounts unknown", "teams failed"]],
])("the Action with %s", async (_, arrange, code, faults) => {
  const stage = await sound("status");
  arrange(stage);
  const found = await stage.doctor();
  expect([found.code, found.faults.sort()]).toEqual([code, ["pinned warning", ...faults].sort()]);
});

test("what only an admin sees is unknown to others", async () => {
  const { doctor, classic } = await sound("check");
  expect(await doctor("rita")).toMatchObject({ code: 2, faults: ["bypass unknown"] });
  classic({ appId: 1 });
  expect(await doctor("rita")).toMatchObject({
    code: 2,
    faults: ["pinned unknown", "bypass unknown", "pushes unknown"],
  });
});

test("--strict fails on a warning", async () => {
  const { doctor } = await sound("status");
  expect((await doctor(undefined, ["--strict"])).code).toBe(1);
});

test("a bare repository is told what to do", async () => {
  const { run } = await reportedRepo();
  const { code, stdout } = await run("doctor");
  expect(code).toBe(1);
  expect(stdout).toMatch(/failed +required +No active rule.*\n +Next: run `ordergate protect`/);
  expect(stdout).toMatch(/The gate does not hold\.\n$/);
});

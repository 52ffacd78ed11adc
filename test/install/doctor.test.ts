import { expect, test } from "@jest/globals";
import { gateRuleset } from "../../src/forges/github/protection/rules.ts";
import { environmentsOf } from "../../stand-in/rest/routes/environments.ts";
import { ordergate } from "../support/run.ts";
import { ACTION, emptyClone, fineGrained, reportedRepo, ruleset, workflows } from "./support.ts";

const [POLICY, GATE, RELAY] = [".github/ordergate.yml", ...Object.keys(workflows())];
const SOUND_POLICY = "order: { coordinators: [mona] }\ntitle: sync\n";

/** A repository with nothing wrong but, for the Action, the pin that it can't have. */
async function sound(as, options = {}) {
  const stage = await reportedRepo(as, {
    collaborators: { mona: "write", rita: "write" },
    files: { [POLICY]: SOUND_POLICY, ...(as === "status" && workflows()) },
    ...options,
  });
  const { repo, github } = stage;
  const copy = github.createRepo("acme/ordergate");
  environmentsOf(repo).set("ordergate", {
    deployment_branch_policy: { custom_branch_policies: true },
    patterns: [{ name: "main", type: "branch" }],
  });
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
    async doctor(token = undefined, args = [], env = {}) {
      const { code, stdout } = await stage.run("doctor", ["--json", ...args], token, env);
      const { checks } = JSON.parse(stdout);
      return {
        code,
        checks,
        text: checks.map(({ message, next }) => `${message} ${next}`).join("\n"),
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
  ["two policies", ({ repo }) => repo.commit("main", { ".github/ordergate.yaml": "" }), 1, ["policy failed"]],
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
  ["one spelling of the policy", ({ edit }) => edit(GATE, ", .github/ordergate.yaml", ""), 0, ["workflows warning"]],
  ["a pattern for both spellings", ({ edit }) => edit(GATE, /paths: .*/, 'paths: [".github/*"]'), 0, []],
  ["an App's token", ({ repo }) => repo.commit("main", workflows({ tokenUses: "a/b@v3" })), 0, []],
  [
    "an environment that deploys",
    ({ repo, edit }) => repo.commit("main", workflows({ tokenUses: "a/b@v3" })) && edit(GATE, "deployment: false", ""),
    0,
    ["workflows warning"],
  ],
  ["a private copy in public", ({ copy }) => (copy.isPrivate = true), 1, ["workflows failed"]],
  [
    "a copy that can't be seen in public",
    ({ edit }) => edit(GATE, "acme/ordergate", "acme/x"),
    1,
    ["workflows failed"],
  ],
  [
    "a private copy that isn't shared",
    ({ copy, repo }) => (copy.isPrivate = repo.isPrivate = true),
    1,
    ["workflows failed"],
  ],
  [
    "a private copy that is shared",
    ({ copy, repo }) =>
      Object.assign(copy, { isPrivate: (repo.isPrivate = true), settings: { access_level: "organization" } }),
    0,
    [],
  ],
  [
    "a copy of its own",
    ({ repo }) => repo.commit("main", workflows({ uses: "./.github/actions/ordergate", checkoutUses: "a/b@v5" })),
    0,
    [],
  ],
  ["a team", ({ edit }) => edit(POLICY, "mona", "acme/core"), 1, ["accounts unknown", "teams failed"]],
])("the Action with %s", async (_, arrange, code, faults) => {
  const stage = await sound("status");
  arrange(stage);
  const found = await stage.doctor();
  expect([found.code, found.faults.sort()]).toEqual([code, ["pinned warning", ...faults].sort()]);
});

test("what only an admin sees is unknown to others", async () => {
  const { doctor, classic, github } = await sound("check");
  expect(await doctor(github.userToken("rita"))).toMatchObject({ code: 2, faults: ["bypass unknown"] });
  classic({ appId: 1 });
  expect(await doctor(github.userToken("rita"))).toMatchObject({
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

test("each account that doesn't exist or can't push is named", async () => {
  const { doctor, github, repo } = await sound("check");
  github.account("outsider");
  github.account("dependabot[bot]");
  const policy =
    'order: { exempt: ["dependabot[bot]", outsider] }\nreview: { reviewers: [rita, rtia, outsider] }\ntitle: sync\n';
  repo.commit("main", { [POLICY]: policy });
  const { code, faults, text } = await doctor();
  expect([code, faults]).toEqual([1, ["accounts warning", "accounts failed", "accounts failed", "agents warning"]]);
  expect(text).toMatch(/@rtia, .* has no account[^]*@outsider, .* can't push/);
});

test.each([
  ["{}", "ok", "every order owes at least 1 verdict"],
  ["review: { unsigned: 0 }", "warning", "an agent can write its own order"],
  ["review: { unsigned: 0, minimum: 2 }", "ok", "at least 2 verdicts"],
  ["order: { coordinators: [mona] }", "ok", "in a review or on its commit. On their own pull request it still owes 1"],
  ["order: { coordinators: [mona], self-sign: true }", "warning", "As order.self-sign is true"],
  ["order: { coordinators: [mona], self-sign: true }\nreview: { minimum: 1 }", "ok", "still owes 1"],
  ["order: { coordinators: [mona] }\nreview: { unsigned: 0 }", "warning", "can sign its own order"],
])("whether work under %j has a second party: %s", async (policy, status, words) => {
  const clone = emptyClone("");
  clone.write({ "try.yml": policy });
  const { code, checks } = await clone.json("doctor", "--policy", "try.yml");
  expect(code).toBe(0);
  expect(checks.find(({ check }) => check === "orders")).toMatchObject({
    status,
    message: expect.stringContaining(words),
  });
});

test("--policy tries a file offline, and says what it could not look up", async () => {
  const clone = emptyClone();
  clone.write({ "good.yml": "review: { reviewers: [rtia] }", "bad.yml": "title: sync\nreveiw: {}" });
  const good = await clone.run("doctor", "--policy", "good.yml");
  expect(good).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/warning +accounts +.* not looked up: There is no token/),
  });
  expect(good.stdout).toMatch(/The policy is valid, with 1 warning\.\n$/);
  expect(await clone.run("doctor", "--policy", "bad.yml")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("bad.yml:2: "),
  });
  expect(await clone.run("doctor", "--policy", "none.yml")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("does not exist"),
  });
});

test("--policy tries a file against the repository, whatever is in force there", async () => {
  const { github, repo, env } = await sound("status");
  repo.rulesets.pop();
  github.createTeam("acme/core", ["rita"]);
  const tried = async (input, repository = "acme/widgets") => {
    const clone = emptyClone("");
    clone.write({ "try.yml": input });
    const { code, stdout } = await ordergate(["doctor", repository, "--policy", "try.yml"], {
      cwd: clone.root,
      env: env(),
    });
    return [
      code,
      ...Array.from(stdout.matchAll(/^(warning|unknown|failed) +(\w+)/gm), ([, status, check]) => `${check} ${status}`),
    ];
  };
  expect(await tried("review: { reviewers: [rita] }")).toEqual([0]);
  expect(await tried("review: { reviewers: [rtia, acme/core] }")).toEqual([1, "accounts failed", "teams failed"]);
  expect(await tried("review: { reviewers: [rita] }", "acme/wigdets")).toEqual([0, "accounts warning"]);
});

test("Copilot's held runs are named where it opens pull requests", async () => {
  const { doctor, repo, open, edit } = await sound("status", { private: true });
  const held = async () => /Copilot causes wait.*/.exec((await doctor()).text)?.[0];
  expect(await held()).toBeUndefined();
  open("copilot/fix", {}, { author: "copilot-swe-agent[bot]" });
  expect(await held()).toContain("mark it ready");
  repo.commit("main", workflows({ isPrivate: true }));
  expect(await held()).toBeUndefined();
  edit(GATE, "ready_for_review, ", "");
  expect(await held()).toContain("init --force");
  repo.settings.require_actions_workflow_approval = false;
  expect(await held()).toBeUndefined();
});

test("Enterprise Server has no ubuntu-latest, and no environment without deployments", async () => {
  const { doctor, github, repo, edit } = await sound("status");
  const onServer = () => doctor(undefined, [], { GITHUB_API_URL: `${github.url}/api/v3` });
  repo.commit("main", workflows({ runner: "self-hosted", tokenUses: "a/b@v3", enterpriseServer: true }));
  expect((await onServer()).faults).toEqual(["pinned warning"]);
  edit(RELAY, "self-hosted", "ubuntu-latest");
  expect((await onServer()).text).toContain("Enterprise Server has no ubuntu-latest");
});

test.each([
  ["check", "runs", 0, []],
  ["check", "suites", 2, ["reporting unknown", "pinned unknown", "workflows unknown", "queue unknown"]],
  ["status", "suites", 0, ["pinned warning"]],
])("a fine-grained token examines a %s whose %s come back null", async (as, nodes, code, faults) => {
  const { doctor, github, repo } = await sound(as, { private: true });
  repo.queue();
  const found = await doctor(fineGrained(github, nodes));
  expect(found).toMatchObject({ code, faults });
  expect(found.text.includes("Without Checks: read")).toBe(code === 2);
});

test.each([
  ["order: { from: agents }\nreview: { unsigned: 0, minimum: 1 }", "agents warning", "passes for a person"],
  ["order: { exempt: [rita] }", "agents warning", "set `order.from: agents` and take them out"],
  ["order: { exempt: ['renovate[bot]', copilot] }", undefined, ""],
  ["mode: observe", "mode warning", "only watching"],
])("of %j it gives %s", async (policy, fault, text) => {
  const { github, repo, doctor } = await sound("check");
  for (const bot of ["renovate[bot]", "copilot-swe-agent[bot]"]) github.account(bot);
  repo.commit("main", { [POLICY]: `${policy}\ntitle: sync\n` });
  expect(await doctor()).toMatchObject({ code: 0, faults: fault ? [fault] : [], text: expect.stringContaining(text) });
});

test.each([
  ["no environment", undefined, ["key failed"]],
  ["one for every branch", { deployment_branch_policy: null }, ["key warning"]],
  ["one for a tag too", { patterns: ["branch", "tag"].map((type) => ({ name: "main", type })) }, ["key warning"]],
  ["one for the default branch", { patterns: [{ name: "main", type: "branch" }] }, []],
])("with %s for the App's key, it finds %j", async (_, fields, faults) => {
  const { repo, doctor } = await sound("check");
  repo.commit("main", workflows({ tokenUses: ACTION.replace("ordergate", "token") }));
  if (fields) Object.assign(environmentsOf(repo).get("ordergate"), fields);
  else environmentsOf(repo).clear();
  expect((await doctor()).faults).toEqual(faults);
});

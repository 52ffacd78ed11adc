import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { policyWith } from "../../src/engine/install/policy-text.ts";
import { GITHUB } from "../../src/forges/github/conventions.ts";
import { gateRuleset } from "../../src/forges/github/protection/rules.ts";
import { parsePolicy } from "../../src/policy/parse-policy.ts";
import { environmentsOf } from "../../stand-in/rest/routes/environments.ts";
import { ACTION as BUNDLE, ordergate } from "../support/run.ts";
import { newcomer } from "./runner.ts";
import { ACTION, ruleset } from "./support.ts";

const [POLICY, GATE, COPY] = [
  ".github/ordergate.yml",
  ".github/workflows/ordergate.yml",
  ".github/actions/ordergate/index.js",
];

const policyOf = (repo) => parsePolicy(repo.read(POLICY)).policy;
const writes = (github) => github.log.requests.filter(({ kind }) => kind === "write");
const keptKeys = ({ home }) =>
  readdirSync(home, { recursive: true })
    .filter((path) => path.endsWith(".json"))
    .map((path) => join(home, path));
const releaseRule = () => ({ id: 1, ...gateRuleset("ordergate release/*", "refs/heads/release/*", 1) });
const all = (state) => ({ environment: state, app: state, files: state, probe: state, rule: state });

test("a newcomer gets a gate that can't be forged, upgrades it, and removes it", async () => {
  const stage = await newcomer({ collaborators: { rita: "write", visitor: "read" } });
  const { github, repo, clone, run } = stage;
  repo.open("dependabot/npm/yaml", { author: "dependabot[bot]", files: { "package.json": "{}" } }).close();

  expect(await run("install", "--dry-run")).toMatchObject({ code: 0, state: "planned", steps: all("planned") });
  expect(await run("install")).toMatchObject({ code: 2, said: expect.stringContaining("pass --yes") });
  expect(writes(github)).toEqual([]);

  const { said, ...result } = await stage.install();
  expect({ said, ...result }).toMatchObject({ code: 0, state: "installed", steps: all("changed") });
  expect(await run("doctor", "--strict")).toMatchObject({ code: 0, status: "ok" });
  const app = github.apps.at(-1);
  expect(stage.formUrl).toContain("/organizations/acme/settings/apps/new");
  expect(stage.manifest).not.toHaveProperty("hook_attributes");
  expect(environmentsOf(repo).get("ordergate").patterns).toMatchObject([{ name: "main", type: "branch" }]);
  expect(said + JSON.stringify(writes(github).map(({ body }) => body))).not.toContain(app.privateKey.split("\n")[1]);
  expect([keptKeys(stage), readdirSync(clone.root)]).toEqual([[], [".git"]]);
  expect(policyOf(repo)).toMatchObject({
    mode: "enforce",
    order: { from: "agents", agents: { accounts: ["agent"] }, exempt: ["dependabot[bot]"], coordinators: [] },
    review: { reviewers: ["maintainer", "rita"], override: [] },
  });
  expect(repo.read(COPY) === readFileSync(BUNDLE, "utf8")).toBe(true);
  expect([repo.pulls.at(-1).state, repo.branches.has("by-ordergate/probe")]).toEqual(["CLOSED", false]);

  const forger = repo.open("forged", { files: { "src/a.ts": "" } });
  await github.fetch(`${github.url}/repos/acme/widgets/statuses/${forger.head.oid}`, {
    method: "POST",
    headers: { authorization: `token ${github.userToken("agent")}` },
    body: JSON.stringify({ context: "ordergate", state: "success" }),
  });
  expect(repo.status(forger.head).state).toMatch(/success/i);
  expect(() => forger.merge()).toThrow("is expected");

  const before = writes(github).length;
  expect(await run("install")).toMatchObject({ code: 0, steps: all("unchanged") });
  expect(writes(github)).toHaveLength(before);

  repo.commit("main", { [COPY]: "an older release" });
  expect(await run("install", "--yes")).toMatchObject({
    code: 3,
    message: expect.stringMatching(/pull\/\d+ to merge/),
  });
  const upgrade = repo.pulls.at(-1);
  expect(upgrade.changes.map(({ path }) => path)).toEqual([COPY]);
  await Promise.all(stage.jobs);
  expect(() => upgrade.merge()).toThrow("is failing");
  upgrade.approve("rita");
  await stage.job(stage.last("pull_request.opened").payload);
  upgrade.merge();
  const { job } = stage;
  stage.job = undefined;
  for (let tries = 0; tries < 2; tries++)
    expect(await run("install", "--yes", "--wait", "0")).toMatchObject({ code: 3 });
  stage.job = job;
  expect(await run("install", "--yes")).toMatchObject({ code: 0, steps: { ...all("unchanged"), probe: "changed" } });
  expect(await run("install")).toMatchObject({ code: 0, steps: all("unchanged") });

  expect(await run("install", "--undo", "--yes")).toMatchObject({
    code: 0,
    notes: [expect.stringContaining(`${app.id}`)],
  });
  expect([repo.rulesets, environmentsOf(repo).size, [...repo.tip().tree.entries.keys()]]).toEqual([
    [],
    0,
    ["README.md"],
  ]);
  expect([(await run("protect", "--yes")).next, repo.rulesets]).toEqual([expect.stringContaining("install"), []]);
  expect((await run("doctor")).checks).toContainEqual(
    expect.objectContaining({ check: "workflows", status: "failed" }),
  );
  expect((await run("install", "--undo")).steps).toEqual({
    rule: "unchanged",
    files: "unchanged",
    environment: "unchanged",
  });
});

test("it is taken up after each failure, with the same App, and sets no rule until the gate answers", async () => {
  const stage = await newcomer({ private: true });
  const { github, repo, run, job } = stage;
  environmentsOf(repo).set("ordergate", {
    deployment_branch_policy: { protected_branches: false, custom_branch_policies: true },
    patterns: [
      { id: 1, name: "main", type: "tag" },
      { id: 2, name: "*", type: "branch" },
    ],
    variables: {},
    secrets: {},
  });
  const heal = github.fail(({ method, path }) => method === "PUT" && path.includes("/secrets/"));
  const failed = await stage.install([], { installsApp: false });
  const [app, [file]] = [github.apps.at(-1), keptKeys(stage)];
  expect(failed).toMatchObject({ code: 2, said: expect.stringContaining(file) });
  expect(failed.said).not.toContain(app.privateKey.split("\n")[1]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(environmentsOf(repo).get("ordergate").patterns).toMatchObject([{ name: "main", type: "branch" }]);
  heal();

  const impatient = () => run("install", "--yes", "--wait", "0", "--agents", "@agent", "--reviewers", "rita");
  expect(await impatient()).toMatchObject({ code: 3, next: expect.stringContaining(`${app.slug}/installations/new`) });
  expect([keptKeys(stage), repo.read(GATE)]).toEqual([[], undefined]);
  github.install(repo, app);

  const permissions = {
    administration: "write",
    contents: "write",
    actions: "read",
    environments: "write",
    pull_requests: "write",
  };
  const env = stage.env(github.userToken(undefined, { permissions }));
  expect(await ordergate(["install", "acme/widgets", "--yes"], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("workflow scope"),
  });

  stage.job = undefined;
  expect(await impatient()).toMatchObject({ code: 3, steps: { files: "changed", probe: "planned", rule: "planned" } });
  expect([repo.rulesets, repo.pulls.map(({ state }) => state), [...repo.branches.keys()]]).toEqual([
    [],
    ["CLOSED"],
    ["main"],
  ]);

  // Another App's check of the same name is no answer.
  const other = github.createApp("look-alike");
  github.install(repo, other);
  stage.job = ({ pull_request: { head } }) =>
    github.fetch(`${github.url}/repos/acme/widgets/check-runs`, {
      method: "POST",
      headers: { authorization: `token ${github.installationToken(repo, { app: other })}` },
      body: JSON.stringify({ name: "ordergate", head_sha: head.sha, conclusion: "success" }),
    });
  expect([(await impatient()).code, repo.rulesets]).toEqual([3, []]);

  stage.job = job;
  expect(await run("install", "--yes")).toMatchObject({ code: 0, steps: { app: "unchanged", rule: "changed" } });
  expect(repo.rulesets[0].rules[0].parameters.required_status_checks).toEqual([
    { context: "ordergate", integration_id: app.id },
  ]);
});

test("where the branch has a rule it waits for its own pull request, and --observe sets no rule", async () => {
  const stage = await newcomer({
    files: { [POLICY]: "# Ours\ntitle: sync\n" },
    requiredChecks: [{ context: "tests" }],
  });
  const { github, repo, run } = stage;
  github.createRepo("acme/ordergate", { installed: false });
  const stranger = repo.open("by-ordergate/install", { files: { "backdoor.sh": "" } });
  const waiting = { code: 3, state: "waiting", message: expect.stringContaining("/pull/2 to merge") };
  const opened = await stage.install(["--observe", "--action", ACTION]);
  expect(opened).toMatchObject({ ...waiting, said: expect.stringMatching(/close \S+\/pull\/1,/) });
  expect(opened.next).toContain(`while ${repo.pulls[1].head.oid.slice(0, 7)} is its only commit`);
  expect(await run("install", "--observe")).toMatchObject(waiting);
  const [, own] = repo.pulls;
  expect([stranger.state, own.isDraft, own.changes.length]).toEqual(["CLOSED", false, 3]);
  repo.requiredChecks = [];
  own.merge();

  expect(await run("install", "--observe", "--yes")).toMatchObject({
    code: 0,
    state: "observing",
    steps: { probe: "changed" },
  });
  expect([repo.read(POLICY), repo.rulesets]).toEqual(["# Ours\ntitle: sync\nmode: observe\n", []]);
  expect(repo.read(GATE)).toContain(`uses: ${ACTION}`);
  // The policy may be there already, and the open pull requests still need a first answer.
  expect(parse(repo.read(GATE)).on.push.paths).toContain(GATE);
  expect((await ordergate(["doctor", "acme/widgets"], { env: stage.env() })).stdout).toMatch(
    /^(?!.*ordergate protect).*only watching\.\n$/s,
  );

  // No key exists for a writer to read while the branch has no rule.
  expect([environmentsOf(repo).size, github.apps.length]).toEqual([0, 1]);
  expect(await run("install", "--observe")).toMatchObject({ code: 0, steps: all("unchanged") });

  // The push of the new workflow has the App answer on a head where the watch left a red status.
  const watched = stage.open();
  const { payload } = stage.last("pull_request.opened");
  await github.fetch(`${github.url}/repos/acme/widgets/statuses/${watched.head.oid}`, {
    method: "POST",
    headers: { authorization: `token ${github.jobToken(repo)}` },
    body: JSON.stringify({ context: "ordergate", state: "failure" }),
  });
  const { job } = stage;
  stage.job = (probe) => job(payload).then(() => job(probe));

  const enforced = await stage.install();
  expect(enforced).toMatchObject({ code: 0, steps: all("changed"), doctor: { status: "ok" } });
  expect(repo.checks(watched.head).latestStatuses).toMatchObject([{ state: "success" }]);
  expect(() => watched.merge()).toThrow("is failing");
  expect(enforced.notes.slice(1)).toEqual([expect.stringContaining(ACTION)]);
  expect([policyOf(repo).mode, repo.rulesets.length]).toEqual(["enforce", 1]);

  repo.commit("main", { ".github/workflows/lint.yml": "on: push\njobs: { lint: { environment: Ordergate } }\n" });
  expect(await run("doctor", "--strict")).toMatchObject({ code: 1, said: expect.stringContaining("lint.yml") });

  // With the gate down, a status that anyone can post is all that recent pull requests show.
  expect((await run("protect", "--undo", "--yes")).said).toContain("read the App's key");
  expect((await run("protect", "--dry-run")).said).toContain("replace the App's key");
  expect((await run("install", "--dry-run")).notes.join()).toContain("may have read the App's key");
  expect(await run("install", "--dry-run", "--observe")).toMatchObject({
    steps: { app: "unchanged" },
    notes: expect.arrayContaining([expect.stringContaining("can read the App's key")]),
  });
  const [forged] = Array.from({ length: 20 }, (_, n) => repo.open(`work-${n}`, { files: { n: `${n}` } }));
  await github.fetch(`${github.url}/repos/acme/widgets/statuses/${forged.head.oid}`, {
    method: "POST",
    headers: { authorization: `token ${github.userToken("agent")}` },
    body: JSON.stringify({ context: "ordergate", state: "success" }),
  });
  expect([(await run("protect", "--yes")).code, repo.rulesets]).toEqual([1, []]);
});

test.each([
  ["a rule pinned to another App", ({ repo }) => repo.rulesets.push(ruleset({ pin: 1 })), [], "protect --undo"],
  [
    "another branch's rule pinned to another App",
    ({ repo }) => repo.rulesets.push(releaseRule()),
    [],
    'ruleset "ordergate release/*" takes',
  ],
  ["a broken policy", ({ repo }) => repo.commit("main", { [POLICY]: "titel: sync" }), [], "is invalid"],
  ["no admin's token", ({ repo }) => repo.setPermission("maintainer", "write"), [], "Only an admin"],
  ["a misspelt account", () => {}, ["--reviewers", "a@b.c"], "is not an account"],
  ["Gitea's flags", () => {}, ["--gate-user", "gate"], "leave out --gate-user"],
  [
    "a rule that it can't lift",
    ({ repo }) => repo.requiredChecks.push({ context: "ordergate" }),
    ["--undo"],
    "classic",
  ],
  [
    "such a rule on another branch",
    ({ repo }) => (repo.push("v1", "main"), repo.requiredChecks.push({ context: "ordergate", branch: "v1" })),
    ["--undo"],
    'classic branch protection on "v1"',
  ],
  [
    "an organisation's rule on other branches",
    ({ repo }) => repo.rulesets.push({ ...releaseRule(), source_type: "Organization" }),
    ["--undo"],
    "would not lift",
  ],
])("with %s it changes nothing", async (_, prepare, args, cause) => {
  const stage = await newcomer();
  prepare(stage);
  expect(await stage.run("install", "--yes", ...args)).toMatchObject({ code: 2, said: expect.stringContaining(cause) });
  expect(writes(stage.github)).toEqual([]);
});

test("the policy that it proposes lets a lone owner merge, and never displaces the owner's", async () => {
  const { github, run } = await newcomer({ collaborators: { agent: "none" } });
  expect((await run("install", "--dry-run")).notes[0]).toMatch(/reviewers: any person .* override: maintainer\.$/);
  github.createRepo("acme/.github", { files: { [POLICY]: "review: { minimum: 2 }\n" }, installed: false });
  expect((await run("install", "--dry-run")).said).not.toContain(`add ${POLICY}`);
});

test.each([
  "",
  "# Soon",
  "mode: enforce # for now\n",
  "{ title: sync }",
  "{}",
  "\ufeff---\r\n  title: sync\r\n",
  "\ufefftitle: sync",
])("--observe changes only the mode of %j", (text) => {
  const edited = policyWith({ mode: "observe" }, { [POLICY]: text }, GITHUB).text;
  expect(parsePolicy(edited).policy).toEqual({ ...parsePolicy(text).policy, mode: "observe" });
});

test("--observe gets an App only for a policy that names a team, which a job's token can't read", async () => {
  const { run } = await newcomer();
  const app = async (reviewers) => (await run("install", "--observe", "--dry-run", "--reviewers", reviewers)).steps.app;
  expect([await app("rita"), await app("acme/core")]).toEqual(["unchanged", "planned"]);
});

test("--undo lifts the gate's rule on every branch", async () => {
  const { repo, run } = await newcomer();
  repo.rulesets.push(releaseRule());
  expect([(await run("install", "--undo", "--yes")).code, repo.rulesets]).toEqual([0, []]);
});

test.each([{ allowed_merge_methods: ["squash"] }, { required_reviewers: [{ minimum_approvals: 1 }] }])(
  "--undo keeps %j, which was added to the gate's rule",
  async (added) => {
    const { repo, run } = await newcomer();
    const [changed, asGitHubFillsIt] = [releaseRule(), { ...releaseRule(), id: 2 }];
    Object.assign(changed.rules[1].parameters, added);
    Object.assign(asGitHubFillsIt.rules[1].parameters, {
      allowed_merge_methods: ["merge", "squash", "rebase"],
      required_reviewers: [],
    });
    repo.rulesets.push(changed, asGitHubFillsIt);
    await run("install", "--undo", "--yes");
    expect(repo.rulesets).toMatchObject([{ id: 1, rules: [{ parameters: added }] }]);
  },
);

test("it overwrites no policy that was committed while it waited, and a branch named ordergate is not in its way", async () => {
  const stage = await newcomer();
  const { github, repo, run } = stage;
  const theirs = "review: { minimum: 2 }\n";
  repo.push("ordergate", "main");
  github.faults.pause("/installation", "before", () => repo.read(POLICY) ?? repo.commit("main", { [POLICY]: theirs }));
  expect(await stage.install()).toMatchObject({ code: 2, said: expect.stringContaining(`${POLICY} has changed`) });
  expect(repo.read(POLICY)).toBe(theirs);
  expect([(await run("install", "--yes")).code, repo.read(POLICY)]).toEqual([0, theirs]);
});

test("no App is registered where its key would be kept in a clone", async () => {
  const { github, clone, env } = await newcomer();
  const options = { cwd: clone.root, env: { ...env(), XDG_STATE_HOME: clone.root } };
  const { code, stderr } = await ordergate(["install", "--yes"], options);
  expect([code, github.apps.length]).toEqual([2, 1]);
  expect(stderr).toContain("could be committed");
});

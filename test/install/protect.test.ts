import { expect, test } from "@jest/globals";
import { fineGrained, reportedRepo, ruleset } from "./support.ts";

const required = ({ rules }) => rules[0].parameters.required_status_checks;

test("it refuses until the gate has reported, and a job of that name is no report", async () => {
  const { github, repo, run, postCheck } = await reportedRepo();
  await postCheck(github.jobToken(repo));
  github.log.clear();
  const { code, stdout } = await run("protect", ["--yes"]);
  expect([code, github.log.count("write")]).toEqual([1, 0]);
  expect(stdout).toContain("has not reported");
});

test("it requires the status and sets the subjects, once", async () => {
  const { github, repo, pull, run } = await reportedRepo("status");
  expect((await run("protect", ["--yes"])).code).toBe(0);
  expect(required(repo.rulesets[0])).toEqual([{ context: "ordergate" }]);
  expect(() => pull.merge()).toThrow("is failing");
  expect(repo.settings).toMatchObject({
    merge_commit_title: "PR_TITLE",
    merge_commit_message: "BLANK",
    squash_merge_commit_title: "PR_TITLE",
    squash_merge_commit_message: "COMMIT_MESSAGES",
  });

  github.log.clear();
  expect(JSON.parse((await run("protect", ["--json"])).stdout)).toMatchObject({
    rule: "unchanged",
    titles: "unchanged",
  });
  expect(github.log.count("write")).toBe(0);
});

test.each([
  [[], 2],
  [["--dry-run"], 0],
  [["--dry-run", "--yes"], 0],
])("with %j it shows the rule and changes nothing", async (args, exit) => {
  const { github, run } = await reportedRepo("check");
  github.log.clear();
  const { code, stdout } = await run("protect", args);
  expect([code, github.log.count("write")]).toEqual([exit, 0]);
  expect(stdout).toContain("require ordergate, only from the App ordergate (id 1)");
});

test("it pins its own rule to a new App, and keeps all else in it", async () => {
  const { repo, run } = await reportedRepo("check");
  const bypass_actors = [{ actor_type: "Team", actor_id: 3 }];
  repo.rulesets.push(ruleset({ bypass_actors }));
  await run("protect", ["--yes", "--no-titles"]);
  expect(repo.rulesets).toEqual([ruleset({ bypass_actors, pin: 1 })]);
  expect(repo.settings.merge_commit_title).toBe("MERGE_MESSAGE");
});

test.each([{ name: "main" }, { source_type: "Organization" }])(
  "it adds a pin beside a rule with %j",
  async (fields) => {
    const { repo, run } = await reportedRepo("check");
    repo.rulesets.push(ruleset(fields));
    await run("protect", ["--yes"]);
    expect(repo.rulesets[0]).toEqual(ruleset(fields));
    expect(required(repo.rulesets[1])).toEqual([{ context: "ordergate", integration_id: 1 }]);
  },
);

test.each([
  ["a pin, under --no-app", "check", { pin: 1 }, ["--no-app"], 0, "already required"],
  ["another App's pin", "check", { pin: 99 }, [], 1, "pins ordergate to App 99"],
  ["a pin that the status can't meet", "status", { pin: 99 }, [], 1, "pins ordergate to App 99"],
  ["a rule that is switched off", "check", { enforcement: "disabled" }, [], 1, "switched off"],
])("it leaves alone %s", async (_, as, fields, args, exit, text) => {
  const { repo, run } = await reportedRepo(as);
  repo.rulesets.push(ruleset(fields));
  const { code, stdout } = await run("protect", ["--yes", ...args]);
  expect([code, repo.rulesets]).toEqual([exit, [ruleset(fields)]]);
  expect(stdout).toContain(text);
});

test("classic protection counts", async () => {
  const { repo, run } = await reportedRepo("check", { requiredChecks: [{ context: "ordergate", appId: 1 }] });
  expect([(await run("protect", ["--yes"])).code, repo.rulesets]).toEqual([0, []]);
});

test("it does not guess between two Apps, nor pin one that has not reported", async () => {
  const { github, repo, run, postCheck } = await reportedRepo("check");
  const app = github.createApp("other");
  github.install(repo, app);
  await postCheck(github.installationToken(repo, { app }));
  expect(await run("protect", ["--yes"])).toMatchObject({ code: 1, stdout: expect.stringContaining("--app") });
  expect((await run("protect", ["--yes", "--app", "third"])).code).toBe(1);
  await run("protect", ["--yes", "--app", "other"]);
  expect(repo.rulesets.map(required)).toEqual([[{ context: "ordergate", integration_id: app.id }]]);
});

test("--branch protects that branch alone", async () => {
  const { repo, pull, run } = await reportedRepo("status");
  expect(await run("protect", ["--yes", "--branch", "release/2"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no branch"),
  });
  repo.push("release/2", "main");
  await run("protect", ["--yes", "--branch", "release/2"]);
  expect((await run("protect", ["--branch", "release/2"])).stdout).toContain("already required");
  expect(repo.rulesets).toMatchObject([
    { name: "ordergate release/2", conditions: { ref_name: { include: ["refs/heads/release/2"] } } },
  ]);
  pull.merge();
});

test("someone who is no admin is told so", async () => {
  const { github, run } = await reportedRepo("status");
  const { code, stderr } = await run("protect", ["--yes"], github.userToken("rita"));
  expect(code).toBe(2);
  expect(stderr).toContain("admin");
});

test.each([
  ["check", "runs", [{ context: "ordergate", integration_id: 1 }], "only from the App"],
  ["status", "suites", [{ context: "ordergate" }], "pin it to no App. Without Checks: read"],
])("a fine-grained token requires a %s whose %s come back null", async (as, nodes, checks, words) => {
  const { github, repo, run, postCheck } = await reportedRepo(as, { private: true });
  await postCheck(github.jobToken(repo));
  const { code, stdout } = await run("protect", ["--yes"], fineGrained(github, nodes));
  expect([code, repo.rulesets.map(required)]).toEqual([0, [checks]]);
  expect(stdout).toContain(words);
});

test.each([
  ["check", undefined, "Without Checks: read"],
  ["status", { pull_requests: "read", contents: "read", administration: "write" }, "Commit statuses: read"],
  ["status", { contents: "read", administration: "write" }, "give the token Pull requests: read"],
])("a token that can't see the %s with %j is told which permission it lacks", async (as, permissions, words) => {
  const { github, repo, run } = await reportedRepo(as, { private: true });
  const { code, stderr } = await run("protect", ["--yes"], fineGrained(github, "suites", permissions));
  expect([code, repo.rulesets]).toEqual([2, []]);
  expect(stderr).toContain(words);
});

test("another forge's flags are refused", async () => {
  const { repo, run } = await reportedRepo("status");
  const { code, stderr } = await run("protect", ["--yes", "--gate-user", "gate"]);
  expect([code, repo.rulesets]).toEqual([2, []]);
  expect(stderr).toContain("leave out --gate-user");
});

test("a pattern gets a pinned rule, which the accounts of --bypass alone can pass", async () => {
  const { github, repo, run } = await reportedRepo("check");
  const bot = github.createApp("releaser");
  github.createTeam("acme/release");
  const protect = async (...args) =>
    JSON.parse((await run("protect", ["--branch", "release/**", "--yes", "--json", ...args])).stdout);
  expect((await protect("--bypass", "nobody[bot]")).error.message).toContain("nobody[bot]");
  expect(await protect("--bypass", "releaser[bot]")).toMatchObject({ rule: "changed" });
  const [made] = repo.rulesets;
  expect(made.bypass_actors).toEqual([{ actor_type: "Integration", actor_id: bot.id, bypass_mode: "always" }]);
  expect(made.rules[0].parameters).toMatchObject({
    do_not_enforce_on_create: true,
    required_status_checks: [{ integration_id: 1 }],
  });
  repo.push("release/2/hot", "main");
  expect(() => repo.open("fix", { base: "release/2/hot", files: { a: "" } }).merge()).toThrow("is expected");

  expect(await protect()).toMatchObject({ rule: "unchanged" });
  await protect("--bypass", "@acme/release,rita");
  expect(made.bypass_actors.map(({ actor_type }) => actor_type)).toEqual(["Team", "User"]);
  await protect("--bypass", "");
  expect(made.bypass_actors).toEqual([]);
  await protect("--undo");
  expect(repo.rulesets).toEqual([]);
});

test("--undo lifts only the gate, though it has never answered, and protect puts it back", async () => {
  const { github, repo, run, postCheck } = await reportedRepo("nothing");
  repo.rulesets.push(ruleset({ pin: 1 }));
  expect((await run("protect", ["--undo", "--yes"], github.userToken("agent"))).code).toBe(2);
  expect((await run("protect", ["--undo", "--yes"])).stdout).toContain("The gate is lifted.");
  expect(repo.rulesets[0].rules).toMatchObject([
    { parameters: { required_status_checks: [{ context: "tests" }] } },
    { type: "deletion" },
  ]);
  expect((await run("protect", ["--undo"])).stdout).toContain("No rule requires");
  await postCheck(github.installationToken(repo));
  expect([(await run("protect", ["--yes"])).code, repo.rulesets.length]).toEqual([0, 2]);
});

test("a status that an earlier host left is cleared, and only where the App has answered", async () => {
  const { github, repo, pull, run, open, postStatus, postCheck } = await reportedRepo("check");
  const unanswered = open("later");
  await postStatus(github.jobToken(repo), "pending");
  await postStatus(github.jobToken(repo), "failure", unanswered.head);
  const states = () => [pull, unanswered].map(({ head }) => repo.checks(head).latestStatuses[0].state);
  const protect = async (...args) => JSON.parse((await run("protect", ["--yes", "--json", ...args])).stdout);

  expect(await protect("--no-app")).not.toHaveProperty("statuses");
  expect([await protect(), states()]).toMatchObject([{ rule: "changed", statuses: "changed" }, ["success", "failure"]]);
  expect(() => pull.merge()).toThrow("is failing");
  expect((await run("doctor")).stdout).toContain("can hold #2,");
  await postCheck(github.installationToken(repo), unanswered.head);
  expect([await protect(), states()]).toMatchObject([{ rule: "unchanged" }, ["success", "success"]]);
});

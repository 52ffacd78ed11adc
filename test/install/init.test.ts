import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { GITHUB } from "../../src/forges/github/conventions.ts";
import { DEFAULT_POLICY } from "../../src/policy/default-policy.ts";
import { parsePolicy } from "../../src/policy/parse-policy.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { ACTION_YML } from "../support/run-action.ts";
import { ACTION as BUNDLE, ordergate, scratch } from "../support/run.ts";
import { ACTION, emptyClone } from "./support.ts";

const [POLICY, GATE, RELAY] = [
  ".github/ordergate.yml",
  ".github/workflows/ordergate.yml",
  ".github/workflows/ordergate-relay.yml",
];

const OTHER_SPELLING = ".github/ordergate.yaml";
const OWN_COPY = ".github/actions/ordergate";

const results = ({ files }) => files.map(({ result }) => result);

describe("the policy", () => {
  test("holds the accounts as they are typed, at the clone's root", async () => {
    const clone = emptyClone();
    clone.write({ "src/a.ts": "" });
    const args = [
      "--coordinators",
      "@mona",
      "--reviewers",
      "1234, no",
      "--reviewers",
      "@acme/core",
      "--exempt",
      "dependabot[bot]",
    ];
    const { code, stdout } = await ordergate(["init", ...args], { cwd: join(clone.root, "src") });
    expect(code).toBe(0);
    expect(parsePolicy(clone.read(POLICY)).policy).toMatchObject({
      order: { coordinators: ["mona"], exempt: ["dependabot[bot]"] },
      review: { reviewers: ["1234", "no", "acme/core"] },
      title: "sync",
    });
    expect(stdout).toContain("A job's token can't read teams");
    expect(stdout).toContain("ordergate protect");
  });

  test("shows the true defaults in its comments", async () => {
    const clone = emptyClone();
    await clone.run("init", "--app");
    const uncommented = clone.read(POLICY).replace(/# (?=[a-z-]+: )/g, "");
    expect(uncommented).toMatch(/^ {2}self-sign: [^]*^ {2}require: [^]*^ {2}unsigned: /m);
    expect(parsePolicy(uncommented).policy).toEqual({
      ...DEFAULT_POLICY,
      order: { ...DEFAULT_POLICY.order, from: "agents" },
      title: "sync",
    });
    expect(readdirSync(join(clone.root, ".github"))).toEqual(["ordergate.yml"]);
  });

  test("names each account that doesn't exist or can't push", async () => {
    const { github, env } = await gatedRepo();
    github.account("outsider");
    const args = ["init", "--app", "--reviewers", "rita,rtia", "--override", "outsider"];
    const { code, stdout } = await ordergate(args, { cwd: emptyClone().root, env: env() });
    expect(code).toBe(0);
    expect(stdout.match(/^@.*?\. /gm)).toEqual([
      '@rtia, in "review.reviewers", has no account on GitHub. ',
      `@outsider, in "review.override", can't push to this repository. `,
    ]);
  });
});

describe("a flag on a policy that is there", () => {
  const EXEMPT = ["--exempt", "renovate[bot]", "--force"];

  test.each([POLICY, OTHER_SPELLING])("changes one line of %s, and no other file", async (path) => {
    const fresh = emptyClone();
    await fresh.run("init", "--app", "--reviewers", "rita");
    const clone = emptyClone();
    clone.write({ [path]: fresh.read(POLICY), [GATE]: "mine" });
    expect((await clone.json("init", ...EXEMPT)).files).toEqual([{ path, result: "replaced" }]);
    expect(clone.read(path)).toBe(fresh.read(POLICY).replace("exempt: []", 'exempt: ["renovate[bot]"]'));
    expect(results(await clone.json("init", ...EXEMPT))).toEqual(["unchanged"]);
  });

  test.each([
    [
      "a block list with comments",
      "# Ours\norder:\n    exempt: # bots\n        - old\n        - renovate[bot] # weekly\nlimits:\n    cap-usd: 12.50\n",
      "# Ours\norder:\n    exempt: # bots\n        - renovate[bot] # weekly\nlimits:\n    cap-usd: 12.50\n",
    ],
    ["no such section", "title: sync # yes\r\n", 'title: sync # yes\r\norder:\r\n  exempt: ["renovate[bot]"]\r\n'],
    ["an empty key", "order:\n  exempt: # nobody\n", 'order:\n  exempt: ["renovate[bot]"] # nobody\n'],
    [
      "an empty section",
      "order:\n  # paths: []\ntitle: sync\n",
      'order:\n  exempt: ["renovate[bot]"]\n  # paths: []\ntitle: sync\n',
    ],
    ["only comments", "\ufeff# Soon\n", '# Soon\norder:\n  exempt: ["renovate[bot]"]\n'],
    [
      "an alias for the list",
      "review:\n  reviewers: &us [mona]\norder:\n  exempt: *us # the same\n",
      'review:\n  reviewers: &us [mona]\norder:\n  exempt: ["renovate[bot]"] # the same\n',
    ],
    ["a list that lacks it", "order:\n  exempt:\n  - a\n  # end", 'order:\n  exempt:\n  - "renovate[bot]"\n  # end\n'],
    ["one line", "{ title: sync }\n", '{ order: { exempt: ["renovate[bot]"] }, title: sync }\n'],
    [
      "other keys in the section",
      "order:\n    # Few\n    require: []\n",
      'order:\n    exempt: ["renovate[bot]"]\n    # Few\n    require: []\n',
    ],
    [
      "a login of digits",
      "review:\n  reviewers: ['007']\n",
      `review:\n  reviewers: ['007']\norder:\n  exempt: ["renovate[bot]"]\n`,
    ],
    ["an error in that list", "order:\n  exempt: [a@b.c]\n", 'order:\n  exempt: ["renovate[bot]"]\n'],
  ])("keeps the rest of one with %s", async (_, before, after) => {
    const clone = emptyClone();
    clone.write({ [POLICY]: before });
    expect(await clone.run("init", ...EXEMPT)).toMatchObject({ code: 0 });
    expect(clone.read(POLICY)).toBe(after);
  });

  test("sets each list, and empties one", async () => {
    const clone = emptyClone();
    clone.write({ [POLICY]: "order:\n  exempt:\n    - old\nreview: { minimum: 2 }\n" });
    await clone.run("init", "--force", "--exempt", "", "--coordinators", "a", "--reviewers", "b,b", "--override", "c");
    await clone.run("init", "--force", "--agents", "d");
    expect(parse(clone.read(POLICY))).toEqual({
      order: { exempt: null, coordinators: ["a"], agents: { accounts: ["d"] } },
      review: { minimum: 2, reviewers: ["b"], override: ["c"] },
    });
  });

  test.each([
    [{ [POLICY]: "order: [\n" }, "is invalid"],
    [{ [POLICY]: "order: [mona]\n" }, "is invalid"],
    [{ [POLICY]: "review: *nothing\n" }, "is invalid"],
    [{ [POLICY]: "order:\n  exempt: &us [mona]\nreview:\n  reviewers: *us\n" }, "by hand"],
    [{ [POLICY]: "titel: sync\n" }, "is invalid"],
    [{ [POLICY]: "title: sync\n", [OTHER_SPELLING]: "" }, "two policies"],
  ])("leaves %j alone", async (files, cause) => {
    const clone = emptyClone();
    clone.write(files);
    expect(await clone.run("init", ...EXEMPT)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect(clone.read(POLICY)).toBe(files[POLICY]);
  });
});

describe("the workflows", () => {
  test.each(["public", "private"])("of a %s repository leave the branch's own file no power", async (visibility) => {
    const clone = emptyClone();
    await clone.run("init", "--action", ACTION, "--visibility", visibility);
    const [gate, relay] = [parse(clone.read(GATE)), parse(clone.read(RELAY))];
    const direct = visibility === "private";

    expect(Object.keys(gate.on)).toEqual([
      ...(direct ? ["pull_request_target"] : []),
      "workflow_run",
      "push",
      "schedule",
      "workflow_dispatch",
    ]);
    expect(Object.keys(relay.on)).toEqual([...(direct ? [] : ["pull_request"]), "pull_request_review", "merge_group"]);
    expect((gate.on.pull_request_target ?? relay.on.pull_request).types).toEqual(
      expect.arrayContaining(["edited", "ready_for_review", "closed"]),
    );
    expect(gate.on.push.paths).toEqual([POLICY, OTHER_SPELLING, GATE]);
    expect(gate.on.workflow_run.workflows).toEqual([relay.name]);
    expect([gate.permissions, relay.permissions, relay.jobs.relay.permissions]).toEqual([{}, {}, undefined]);
    const { permissions, steps } = gate.jobs.judge;
    expect(permissions).toEqual({ contents: "read", statuses: "write", checks: "write", "pull-requests": "write" });
    expect(steps.map(({ uses }) => uses)).toEqual([ACTION]);
    expect(Object.keys(ACTION_YML.inputs)).toEqual(expect.arrayContaining(Object.keys(steps[0].with)));
  });

  test("follow the repository's visibility, and pin a shared copy of the Action", async () => {
    const { github, env } = await gatedRepo({ private: true });
    const { oid } = github.createRepo("acme/ordergate").tip();
    const clone = emptyClone();
    await ordergate(["init", "--action", "acme/ordergate@main"], { cwd: clone.root, env: env() });
    expect(clone.read(GATE)).toContain(`uses: acme/ordergate@${oid} # main\n`);
    expect(parse(clone.read(GATE)).on).toHaveProperty("pull_request_target");
  });

  test("work on any repository when GitHub can't be asked", async () => {
    const clone = emptyClone();
    const { next } = await clone.json("init", "--action", "acme/ordergate@main");
    expect(parse(clone.read(GATE)).on).not.toHaveProperty("pull_request_target");
    expect(next[0]).toContain("See that acme/ordergate holds a copy");
  });

  test("of a public repository run a copy of their own, when the owner's is private", async () => {
    const { github, env } = await gatedRepo();
    github.createRepo("acme/ordergate", { private: true });
    const checkout = github.createRepo("actions/checkout");
    checkout.push("v5", "main");
    const clone = emptyClone();
    const init = async (...args) =>
      JSON.parse((await ordergate(["init", "--json", ...args], { cwd: clone.root, env: env() })).stdout);
    const { files, notes } = await init("--action", "acme/ordergate@main");
    expect(notes).toContainEqual(expect.stringContaining("acme/ordergate is not one"));
    expect(parse(clone.read(GATE)).jobs.judge.steps).toMatchObject([
      { uses: `actions/checkout@${checkout.tip().oid}`, with: { ref: "${{ github.workflow_sha }}" } },
      { uses: `./${OWN_COPY}` },
    ]);
    const { main } = parse(clone.read(`${OWN_COPY}/action.yml`)).runs;
    expect(clone.read(`${OWN_COPY}/${main}`) === readFileSync(BUNDLE, "utf8")).toBe(true);
    const guarded = ({ path }) => GITHUB.workflowFolders.some((folder) => path.startsWith(`${folder}/`));
    expect(files.filter((file) => !guarded(file))).toEqual([{ path: POLICY, result: "created" }]);
    expect(new Set(results(await init()))).toEqual(new Set(["kept", "unchanged"]));
  });

  test.each([
    ["", "ubuntu-latest", { name: "ordergate", deployment: false }],
    ["/api/v3", "self-hosted", { name: "ordergate" }],
  ])("on the API at %j run on %s, with the App's key in %j", async (api, runner, environment) => {
    const { github, env } = await gatedRepo({ private: true });
    const clone = emptyClone();
    const options = { cwd: clone.root, env: { ...env(), GITHUB_API_URL: github.url + api } };
    await ordergate(["init", "--app-token", "--action", ACTION], options);
    const { judge } = parse(clone.read(GATE)).jobs;
    expect([judge["runs-on"], parse(clone.read(RELAY)).jobs.relay["runs-on"]]).toEqual([runner, runner]);
    expect([judge.environment, judge.permissions]).toEqual([environment, undefined]);
    expect(judge.steps[1].with["app-token"]).toBe("${{ steps.app.outputs.token }}");
  });

  test("keep their Action, runner and App when they are written afresh", async () => {
    const clone = emptyClone();
    await clone.run("init", "--action", ACTION.replace("acme", "tools"), "--runs-on", "big", "--app-token");
    const written = clone.read(GATE);
    expect(written).toContain("runs-on: big");
    clone.write({ [GATE]: written.replace("edited", "").replace("deployment: false", "") });
    await clone.run("init", "--force");
    expect(clone.read(GATE)).toBe(written);
  });

  describe.each([
    ["actionlint", []],
    ["zizmor", ["--offline", "."]],
  ])("%s", (tool, args) => {
    const wanted = process.env.ORDERGATE_TEST_TOOLS === "1" || !spawnSync(tool, ["--version"]).error;
    (wanted ? test : test.skip).each([
      ["public", ACTION, []],
      ["private", "acme/ordergate@v1", ["--runs-on", "self-hosted"]],
      ["private", `./${OWN_COPY}`, ["--app-token"]],
    ])("passes those of a %s repository that uses %s with %j", async (visibility, action, more) => {
      const clone = emptyClone();
      expect((await clone.run("init", "--action", action, "--visibility", visibility, ...more)).code).toBe(0);
      const { status, error, stdout } = spawnSync(tool, args, { cwd: clone.root, encoding: "utf8" });
      expect({ status, error, stdout }).toMatchObject({ status: 0, error: undefined });
    });
  });
});

test("nothing is replaced without --force, and a policy only when accounts are named", async () => {
  const clone = emptyClone();
  const args = ["init", "--action", ACTION, "--reviewers", "rita"];
  await clone.run(...args);
  clone.write({ [GATE]: clone.read(GATE).replaceAll("\n", "\r\n") });
  expect(results(await clone.json(...args))).toEqual(["unchanged", "unchanged", "unchanged"]);

  clone.write({ [POLICY]: "title: ignore\n", [RELAY]: "mine" });
  expect(await clone.json(...args)).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining(`${POLICY}, ${RELAY}`) },
  });
  expect(clone.read(RELAY)).toBe("mine");
  expect(results(await clone.json("init", "--action", ACTION, "--force"))).toEqual(["kept", "unchanged", "replaced"]);
  expect(clone.read(POLICY)).toBe("title: ignore\n");
});

test.each([
  [["--action", "acme/ordergate"], "does not name an Action"],
  [["--action", "acme/ordergate@v1\n  run: evil"], "does not name an Action"],
  [["--action", ACTION, "--runs-on", "a\n  b: c"], "is not a runner's label"],
  [["--app", "--reviewers", "mona@example.com"], "is not an account"],
  [["--app", "--action", ACTION], "cannot be used with"],
])("with no remote, %j writes nothing", async (args, cause) => {
  const clone = emptyClone("");
  const { code, stderr } = await clone.run("init", ...args);
  expect([code, existsSync(join(clone.root, ".github"))]).toEqual([2, false]);
  expect(stderr).toContain(cause);
});

test("outside a repository it says so", async () => {
  expect(await ordergate(["init", "--app"], { cwd: scratch() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("git init"),
  });
});

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { parse } from "yaml";
import { DEFAULT_POLICY } from "../../src/policy/default-policy.ts";
import { parsePolicy } from "../../src/policy/parse-policy.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { ACTION_YML } from "../support/run-action.ts";
import { ordergate, scratch } from "../support/run.ts";
import { ACTION, emptyClone } from "./support.ts";

const [POLICY, GATE, RELAY] = [
  ".github/ordergate.yml",
  ".github/workflows/ordergate.yml",
  ".github/workflows/ordergate-relay.yml",
];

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
    const uncommented = clone.read(POLICY).replace(/# (?=[a-z]+: )/g, "");
    expect(uncommented).toMatch(/^ {2}require: /m);
    expect(parsePolicy(uncommented).policy).toEqual({ ...DEFAULT_POLICY, title: "sync" });
    expect(readdirSync(join(clone.root, ".github"))).toEqual(["ordergate.yml"]);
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
      expect.arrayContaining(["edited", "closed"]),
    );
    expect(gate.on.workflow_run.workflows).toEqual([relay.name]);
    expect([gate.permissions, relay.permissions, relay.jobs.relay.permissions]).toEqual([{}, {}, undefined]);
    const { permissions, steps } = gate.jobs.judge;
    expect(permissions).toEqual({ contents: "read", statuses: "write", checks: "write", "pull-requests": "write" });
    expect(steps.map(({ uses }) => uses)).toEqual([ACTION]);
    expect(Object.keys(ACTION_YML.inputs)).toEqual(expect.arrayContaining(Object.keys(steps[0].with)));
  });

  test("follow the repository's visibility, and pin the owner's copy of the Action", async () => {
    const { github, env } = await gatedRepo({ private: true });
    const { oid } = github.createRepo("acme/ordergate").tip();
    const clone = emptyClone();
    await ordergate(["init"], { cwd: clone.root, env: env() });
    expect(clone.read(GATE)).toContain(`uses: acme/ordergate@${oid} # main\n`);
    expect(parse(clone.read(GATE)).on).toHaveProperty("pull_request_target");
  });

  test("work on any repository when GitHub can't be asked", async () => {
    const clone = emptyClone();
    const { next } = await clone.json("init");
    expect(parse(clone.read(GATE)).on).not.toHaveProperty("pull_request_target");
    expect(next[0]).toContain("See that acme/ordergate holds a copy");
  });

  describe.each([
    ["actionlint", []],
    ["zizmor", ["--offline", "."]],
  ])("%s", (tool, args) => {
    const wanted = process.env.ORDERGATE_TEST_TOOLS === "1" || !spawnSync(tool, ["--version"]).error;
    (wanted ? test : test.skip).each([
      ["public", ACTION],
      ["private", "acme/ordergate@v1"],
    ])("passes those of a %s repository that uses %s", async (visibility, action) => {
      const clone = emptyClone();
      expect((await clone.run("init", "--action", action, "--visibility", visibility)).code).toBe(0);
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
  [[], "pass --action"],
  [["--action", "acme/ordergate"], "does not name an Action"],
  [["--action", "acme/ordergate@v1\n  run: evil"], "does not name an Action"],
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

import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test } from "@jest/globals";
import { parsePolicy } from "../../src/policy/parse-policy.ts";
import { serveOn } from "../../stand-in/gitea/gate.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";
import { CLI, ordergate } from "../support/run.ts";

describeOnGitea("install on Gitea", () => {
  const gitea = useGitea();
  let gate;
  afterEach(() => gate?.stop("SIGKILL"));

  test("a newcomer gets a gate, widens it, lifts it in an outage, and removes it", async () => {
    const repo = await gitea.createRepo({ collaborators: { "release-bot": "write" } });
    gate = await serveOn(gitea.url, await gitea.account("gate"), { cli: CLI, env: { ORDERGATE_SWEEP_SECONDS: "0" } });
    repo.clone.git("remote", "add", "origin", `${gitea.url}/${repo.fullName}.git`);
    const admin = (...call) => repo.api("maintainer", ...call);
    const names = async (path, key = "name") => (await admin("GET", path)).map((one) => one[key]).sort();
    async function run(args, WEBHOOK_SECRET = undefined) {
      const env = { ...(await gitea.env("maintainer")), WEBHOOK_SECRET };
      const { code, stdout, stderr } = await ordergate([...args, "--json"], { cwd: repo.clone.root, env });
      return { ...(stdout && JSON.parse(stdout)), code, stderr };
    }
    const install = ["install", "--yes", "--gate-user", "gate", "--webhook-url", gate.hookUrl];

    // With another secret than its own, `serve` hears nothing.
    expect(await run([...install, "--wait", "0"], "another secret")).toMatchObject({
      code: 3,
      message: expect.stringContaining("ordergate serve"),
      steps: { webhook: "changed", files: "changed", rule: "planned" },
    });
    expect([await names("/branch_protections"), await names("/branches")]).toEqual([[], ["main"]]);

    // Its closing examination sees the access that the same run has given.
    await admin("DELETE", "/collaborators/gate");
    expect(await run(install, gate.webhooks.secret)).toMatchObject({
      code: 0,
      steps: { access: "changed", files: "unchanged", probe: "changed", rule: "changed" },
    });
    expect(await run(["doctor", "--strict"])).toMatchObject({ code: 0, status: "ok" });
    expect([await names("/pulls?state=all", "state"), await names("/hooks", "branch_filter")]).toEqual([
      ["closed", "closed"],
      ["{**,ordergate}"],
    ]);
    const { content } = await admin("GET", "/contents/.gitea/ordergate.yml");
    const { order, review } = parsePolicy(Buffer.from(content, "base64").toString()).policy;
    expect([order.from, order.agents.accounts]).toEqual(["agents", ["agent", "release-bot"]]);
    expect(review.reviewers).toEqual(expect.arrayContaining(["maintainer", "rita"]));
    expect(review.reviewers).not.toContain("gate");
    expect(new Set(Object.values((await run(["install"])).steps))).toEqual(new Set(["unchanged"]));
    expect(await run(["install", "--observe", "--yes"])).toMatchObject({
      code: 3,
      message: expect.stringContaining("/pulls/3"),
    });

    await gate.stop("SIGKILL");
    gate = undefined;
    await admin("POST", "/branch_protections", { rule_name: "release/**", required_approvals: 2 });
    const releases = ["protect", "--yes", "--branch", "release/*"];
    expect(await run([...releases, "--bypass", "nobody"])).toMatchObject({ code: 2 });
    expect(await run([...releases, "--bypass", "release-bot"])).toMatchObject({ code: 0, rule: "changed" });
    expect(await run(releases)).toMatchObject({ code: 0, rule: "unchanged" });
    await expect(repo.push("agent", "main:release/2")).rejects.toThrow(/protected branch/i);
    await repo.push("release-bot", "main:release/1");
    expect(await run(["doctor", "--branch", "release/1"])).toMatchObject({ code: 1 });
    expect(await run(["protect", "--yes", "--branch", "release/1"])).toMatchObject({ code: 0, rule: "changed" });
    const { checks } = await run(["doctor", "--branch", "release/1"]);
    expect(checks.filter(({ status }) => status !== "ok")).toMatchObject([{ check: "pushes", status: "warning" }]);

    expect(await run(["protect", "--undo", "--yes"])).toMatchObject({ code: 0, rule: "changed" });
    expect(await admin("GET", "/branches/main")).toMatchObject({ protected: false, user_can_merge: true });

    expect(await run(["install", "--undo", "--yes"])).toMatchObject({ code: 0, state: "removed" });
    expect(await admin("GET", "/branches/release/1")).toMatchObject({
      required_approvals: 2,
      user_can_merge: true,
      enable_status_check: false,
    });
    const left = await Promise.all(
      ["/hooks", "/tag_protections", "/labels", "/pulls?state=open", "/contents"].map((path) => names(path)),
    );
    expect(left).toEqual([[], [], [], [], ["README.md"]]);
  }, 120_000);

  test("a repository that can have no pull request is not taken for a missing one", async () => {
    await gitea.admin.api("POST", "/orgs/acme/repos", { name: "empty" });
    const env = await gitea.env(gitea.admin.login);
    const run = async (...args) => JSON.parse((await ordergate([...args, "--json"], { env })).stdout);
    expect(await run("audit", "acme/empty")).toMatchObject({ rows: [] });
    expect(await run("status", "acme/empty")).toMatchObject({ pulls: [] });
    expect(await run("status", "acme/absent")).toHaveProperty("error");
    expect((await run("protect", "acme/empty", "--branch", "release/*")).error.next).toContain("push it first");

    const { fullName, api } = await gitea.createRepo();
    await api("maintainer", "PATCH", "", { has_pull_requests: false });
    expect(await run("status", fullName)).toMatchObject({ pulls: [] });
    expect((await run("audit", fullName)).error.message).toContain("switched off");
  });

  test("--undo leaves the rules as they were before the gate", async () => {
    const repo = await gitea.createRepo({ collaborators: { mona: "write" } });
    await gitea.account("gate");
    const admin = (...call) => repo.api("maintainer", ...call);
    while ((await admin("GET", "")).empty) await sleep(25);
    const env = { ...(await gitea.env("maintainer")), WEBHOOK_SECRET: "secret" };
    async function run(command, ...args) {
      const { code, stderr } = await ordergate([command, repo.fullName, "--yes", ...args], { env });
      expect({ code, stderr }).toMatchObject({ code: 0 });
    }
    const hook = `${gitea.url}/api/gitea/webhooks`;
    const protect = (branch) => run("protect", "--branch", branch, "--gate-user", "gate", "--webhook-url", hook);
    const rules = async () => (await admin("GET", "/branch_protections")).map((rule) => ({ ...rule, updated_at: "" }));
    const limited = {
      ...{ enable_push: true, enable_push_whitelist: true, push_whitelist_usernames: ["mona"] },
      ...{ enable_force_push: true, enable_force_push_allowlist: true, force_push_allowlist_usernames: ["mona"] },
      ...{ enable_merge_whitelist: true, merge_whitelist_usernames: ["mona"], unprotected_file_patterns: "*.md" },
      ...{ required_approvals: 1, enable_status_check: true, status_check_contexts: ["ci"] },
    };
    await admin("POST", "/branches", { new_branch_name: "release/1" });
    await admin("POST", "/branch_protections", {
      rule_name: "main",
      enable_status_check: false,
      status_check_contexts: [],
    });
    await admin("POST", "/branch_protections", { rule_name: "release/*", ...limited });
    const before = await rules();

    for (const branch of ["main", "main", "release/*", "release/1"]) await protect(branch);
    await run("protect", "--undo");
    expect(await rules()).toContainEqual(before[0]);
    await run("install", "--undo");
    expect(await rules()).toEqual(before);

    // What an admin has added to a rule of the gate's own stays, and nobody new may merge under it.
    await protect("release/1");
    await admin("PATCH", "/branch_protections/release%2F1", { required_approvals: 2 });
    await run("protect", "--undo", "--branch", "release/1");
    expect(await admin("GET", "/branch_protections/release%2F1")).toMatchObject({ ...limited, required_approvals: 2 });

    // Nor under one that is lifted while the pattern behind it stays gated.
    await admin("DELETE", "/branch_protections/release%2F1");
    for (const branch of ["release/*", "release/1"]) await protect(branch);
    await run("protect", "--undo", "--branch", "release/1");
    expect(await admin("GET", "/branch_protections/release%2F1")).toMatchObject(limited);

    // A copy that is left from a rule that was deleted by hand restores nothing.
    await protect("main");
    await admin("DELETE", "/branch_protections/main");
    await admin("POST", "/branch_protections", { rule_name: "main", ...limited });
    await protect("main");
    await run("protect", "--undo");
    expect(await admin("GET", "/branch_protections/main")).toMatchObject(limited);

    // Nor does a new branch share the copy of one that has left its name.
    await protect("main");
    await admin("PATCH", "/branches/main", { name: "trunk" });
    await admin("POST", "/branches", { new_branch_name: "main" });
    await admin("POST", "/branch_protections", { rule_name: "main", enable_push: true });
    await protect("main");
    await run("protect", "--undo", "--branch", "trunk");
    expect(await admin("GET", "/branch_protections/trunk")).toMatchObject(limited);
  }, 120_000);
});

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { judgePull } from "../../src/engine/judge-pull.ts";
import { publish } from "../../src/engine/reconcile/publish.ts";
import { connectGitea } from "../../src/forges/gitea/client.ts";
import { linkWith } from "../../src/forges/gitea/facts/results.ts";
import { giteaPlatform } from "../../src/forges/gitea/platform.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";
import { ordergate } from "../support/run.ts";

const BEFORE = "direct-push before-gate history";

const row = (pattern) => expect.stringMatching(pattern);
const summary = ({ number, kind, result, source }) => `${number ? `#${number}` : kind} ${result} ${source}`;

describeOnGitea("the commands, on a server under a sub-path", () => {
  const gitea = useGitea({ subPath: "/git", quickHooks: true });
  const deliveries = [];
  const receiver = createServer(async (request, response) => {
    receiver.emit("delivery", deliveries.push((await json(request)).ref));
    response.end();
  });
  beforeAll(() => once(receiver.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => receiver.close());

  /** Gitea can't show a branch until it has taken in the first push. */
  async function createRepo(options) {
    const repo = await gitea.createRepo(options);
    while ((await repo.api("agent", "GET", "")).empty) await sleep(25);
    return repo;
  }
  async function run(login, args, { env, cwd } = {}) {
    const { code, stdout, stderr } = await ordergate([...args, "--json"], {
      env: { ...(await gitea.env(login)), ...env },
      cwd,
    });
    return { code, stderr, ...JSON.parse(stdout || "{}") };
  }
  async function protect(repo, args = [], secret = "one") {
    await gitea.account("the.gate");
    const flags = ["--gate-user", "The.Gate", "--webhook-url", `http://127.0.0.1:${receiver.address().port}`];
    return run("maintainer", ["protect", repo.fullName, "--yes", ...flags, ...args], {
      env: { WEBHOOK_SECRET: secret },
    });
  }
  /** Its exit code, and the rows that are not ok. */
  async function doctor(repo, login = "maintainer") {
    const { code, checks } = await run(login, ["doctor", repo.fullName]);
    const rows = checks.filter(({ check, status }) => status !== "ok" && check !== "reporting");
    return [code, ...rows.map(({ status, check, message }) => `${status} ${check}: ${message}`)];
  }
  /** Posts the gate's answer, as `ordergate serve` would. */
  async function judge({ name }, number) {
    const connection = {
      ...connectGitea({ url: gitea.url, token: (await gitea.account("the.gate")).token }),
      owner: "acme",
      name,
    };
    const { facts, publisher } = giteaPlatform(connection, { gate: "the.gate" });
    const host = { pauses: [], written: { get: async () => undefined, set: async () => {} }, warn() {} };
    await publish(publisher, (await judgePull(facts, { number })).outcome, host);
  }
  /** Gitea takes no merge while it is still looking for conflicts. */
  async function merge(repo, login, number, Do) {
    const checking = (error) => /try again later/i.test(error.message) || Promise.reject(error);
    while (await repo.api(login, "POST", `/pulls/${number}/merge`, { Do }).catch(checking)) await sleep(25);
  }
  /** Gitea enters a push in the feed a moment later. */
  async function logged(repo, oid) {
    const feed = () => repo.api("agent", "GET", "/activities/feeds");
    while (!(await feed()).some(({ content }) => content.includes(oid))) await sleep(25);
  }

  test("protect makes the gate hold and weakens nothing, and doctor sees each drift, which protect mends", async () => {
    const repo = await createRepo();
    const admin = (...call) => repo.api("maintainer", ...call);
    const asked = { required_approvals: 2, require_signed_commits: true, protected_file_patterns: "keys/**" };
    const star = { rule_name: "*", enable_push: true, enable_status_check: true, status_check_contexts: ["ci"] };
    await admin("POST", "/branch_protections", { ...star, ...asked });

    await repo.push("agent", "main:refs/tags/main");

    const steps = (state) => ({ code: 0, branch: "main", access: state, label: state, webhook: state, rule: state });
    expect(await protect(repo, ["--dry-run"])).toMatchObject(steps("planned"));
    expect(await protect(repo, [], "")).toMatchObject({ code: 2, stderr: row(/WEBHOOK_SECRET is not set/) });
    expect(await protect(repo, ["--gate-user", "nobody"])).toMatchObject({
      code: 2,
      stderr: row(/no account "nobody"/),
    });
    expect(await run("agent", ["protect", repo.fullName])).toMatchObject({ code: 2, stderr: row(/Only an admin/) });
    expect(await protect(repo)).toMatchObject(steps("changed"));
    expect(await protect(repo, [], "")).toMatchObject(steps("unchanged"));
    expect(await run("maintainer", ["protect", repo.fullName])).toMatchObject(steps("unchanged"));
    expect(await protect(repo, [], "two")).toMatchObject({ ...steps("unchanged"), webhook: "changed" });
    const rule = await admin("GET", "/branch_protections/main");
    expect(rule).toMatchObject({ ...asked, enable_push: false, merge_whitelist_usernames: ["the.gate"] });
    expect(rule.status_check_contexts).toEqual(expect.arrayContaining(["ordergate", "ci"]));
    const [hook, ...otherHooks] = await admin("GET", "/hooks");
    expect([hook.config.url, otherHooks]).toEqual([row(/\/api\/gitea\/webhooks$/), []]);

    expect(await doctor(repo)).toEqual([1, row(/^failed tag: The tag "main"/)]);
    await repo.push("maintainer", ":refs/tags/main");
    await expect(repo.push("agent", "refs/heads/main:refs/tags/main")).rejects.toThrow("protected");
    expect(await doctor(repo)).toEqual([0]);
    expect((await run("maintainer", ["doctor", repo.fullName])).checks).toContainEqual(
      expect.objectContaining({ check: "admins", message: row(/: maintainer, site-admin, any site admin/) }),
    );
    const hidden = ["bypass", "pushes", "tag", "admins", "webhook"].map((check) => row(`^unknown ${check}`));
    expect(await doctor(repo, "agent")).toEqual([2, ...hidden]);

    await admin("PATCH", "/branch_protections/*", { priority: rule.priority - 1 });
    const open = [row(/^failed bypass.*anyone with write/), row(/^failed pushes.*anyone with write/)];
    expect(await doctor(repo)).toEqual([1, row(/^failed required.*"\*" comes earlier/), ...open]);
    expect(await doctor(repo, "agent")).toContainEqual(row(/^failed pushes.*: agent/));
    expect(await protect(repo, [], "")).toMatchObject({ ...steps("unchanged"), rule: "changed" });

    const team = await gitea.admin.api("POST", "/orgs/acme/teams", {
      name: "readers",
      units_map: { "repo.code": "read" },
    });
    await gitea.admin.api("PUT", `/teams/${team.id}/repos/${repo.fullName}`);
    await admin("PATCH", "/branch_protections/main", {
      ...{ enable_push: true, enable_push_whitelist: true, push_whitelist_deploy_keys: true, enable_force_push: true },
      ...{ unprotected_file_patterns: "*.md", merge_whitelist_teams: ["Owners"] },
    });
    await admin("PATCH", `/hooks/${hook.id}`, { active: false, events: ["push"] });
    const [label] = await admin("GET", "/labels");
    await repo.api("agent", "PATCH", `/labels/${label.id}`, { name: "bug" });
    await admin("DELETE", "/collaborators/the.gate");
    expect(await doctor(repo, "site-admin")).toEqual([
      1,
      row(/^failed bypass.*the team Owners/),
      row(/^failed pushes.*force-push.*deploy keys/),
      row(/^failed pushes.*"\*\.md"/),
      row(/^failed access/),
      row(/^failed label.*renamed to "bug"/),
      row(/^failed webhook.*switched off.*does not send pull_request/),
      row(/^failed teams.*acme\/readers/),
    ]);
    expect(await protect(repo)).toMatchObject(steps("changed"));
    expect(await doctor(repo)).toEqual([2, row(/^unknown teams/)]);
    await gitea.admin.api("PUT", `/teams/${team.id}/members/the.gate`);
    expect(await doctor(repo, "site-admin")).toEqual([0]);
    expect(await admin("GET", "/labels")).toMatchObject([{ id: label.id, name: "ordergate:merge" }]);
  }, 120_000);

  test("a pull request goes from init to the audit", async () => {
    const repo = await createRepo({ collaborators: { mona: "write" } });
    const { clone, fullName } = repo;
    const cwd = clone.root;
    clone.git("remote", "add", "origin", `${gitea.url}/${fullName}.git`);
    const path = ".gitea/ordergate.yml";
    expect(await run("agent", ["init", "--coordinators", "mona", "--reviewers", "rita,nobody"], { cwd })).toMatchObject(
      {
        code: 0,
        host: "app",
        files: [{ path, result: "created" }],
        notes: [row(/nobody/)],
      },
    );
    clone.commit({ [path]: readFileSync(join(cwd, path), "utf8").replace(', "nobody"', "") });
    await repo.push("maintainer", "main");
    await protect(repo);

    const { number, head } = await repo.open("fix/retry", { review: "named by @rita" });
    const link = `${gitea.url}/${fullName}/pulls/${number}`;
    expect(await run("agent", ["badge", link])).toMatchObject({ code: 0, form: "static", link });
    expect(await run("agent", ["check"], { cwd })).toMatchObject({ policy: { location: path } });
    const unsigned = await run("agent", ["check", `${link}/files`]);
    expect([unsigned.code, unsigned.refusals.map(({ code }) => code)]).toEqual([
      1,
      ["order-unsigned", "review-verdict-missing"],
    ]);
    expect(await run("mona", ["sign", `${fullName}#${number}`, "--blob", unsigned.order.blob, "--yes"])).toMatchObject({
      code: 0,
    });
    expect(await run("agent", ["check", link])).toMatchObject({ code: 3, state: "waiting" });
    const verdict = ["verdict", String(number), "--sha", head.sha, "--verdict", "accept"];
    expect(await run("agent", verdict, { cwd })).toMatchObject({ code: 2 });
    expect(await run("rita", verdict, { cwd })).toMatchObject({ code: 0 });
    expect(await run("agent", ["check", link])).toMatchObject({ code: 0, state: "passed" });

    await judge(repo, number);
    expect((await run("maintainer", ["doctor", fullName, "--strict"])).code).toBe(0);
    await merge(repo, "the.gate", number, "squash");
    const { code, rows, notes } = await run("agent", ["audit"], { cwd });
    expect([code, notes, rows.map(summary)]).toEqual([0, [], ["#1 passed check", BEFORE, BEFORE]]);
    expect(rows[0]).toMatchObject({
      ...{ head: head.sha, by: "the.gate", app: "the.gate", author: "agent", order: { blob: unsigned.order.blob } },
      verdicts: [{ reviewer: "rita", verdict: "accept", counted: true }],
    });
    // The hook's branch filter lets a branch with a slash through.
    while (!deliveries.includes("refs/heads/fix/retry")) await once(receiver, "delivery");
  }, 120_000);

  test("the audit shows every way that a change went round the gate", async () => {
    const repo = await createRepo({ files: { ".gitea/ordergate.yml": "review:\n  unsigned: 0\n" } });
    const { clone } = repo;
    const admin = (...call) => repo.api("maintainer", ...call);
    const audit = (...args) => run("agent", ["audit", repo.fullName, ...args]);
    await protect(repo);
    await admin("PATCH", "", { has_pull_requests: true, allow_manual_merge: true });
    await admin("PATCH", "/branch_protections/main", {
      enable_merge_whitelist: false,
      enable_push: true,
      enable_force_push: true,
    });
    await admin("POST", "/branches", { new_branch_name: "release" });
    clone.git("branch", "release");

    const raced = await repo.open("raced", {}, { base: "release" });
    await judge(repo, raced.number);
    await repo.api("agent", "PATCH", `/pulls/${raced.number}`, { base: "main" });
    await merge(repo, "the.gate", raced.number, "merge");

    clone.git("switch", "--quiet", "--create", "forged", "main");
    for (const name of ["one", "two"]) clone.commit({ [name]: name });
    await repo.push("agent", "forged");
    const forged = await repo.api("agent", "POST", "/pulls", { head: "forged", base: "main", title: "Forged" });
    const data = { state: "passed", pulls: [forged.number], unsettled: false, digest: "", comment: "" };
    const status = { context: "ordergate", state: "success", target_url: linkWith(gitea.url, data) };
    await repo.api("agent", "POST", `/statuses/${forged.head.sha}`, status);
    await merge(repo, "agent", forged.number, "rebase");

    const claimed = await repo.open("claimed");
    await judge(repo, claimed.number);
    clone.git("fetch", "--quiet", (await gitea.account("agent")).remote(repo.fullName), "main");
    clone.git("switch", "--quiet", "--detach", "FETCH_HEAD");
    clone.commit({ smuggled: "Not in the pull request." });
    const smuggled = clone.git("rev-parse", "HEAD");
    clone.commit({ erased: "Soon gone." });
    await repo.push("agent", "HEAD:main");
    await logged(repo, clone.git("rev-parse", "HEAD"));
    await (await gitea.account("rita")).api("PATCH", "/user/settings", { hide_activity: true });
    await repo.push("rita", "--force", `${smuggled}:refs/heads/main`);
    await admin("POST", `/pulls/${claimed.number}/merge`, { Do: "manually-merged", MergeCommitID: smuggled });

    const { code, rows } = await audit();
    expect([code, rows.map(summary).sort()]).toEqual([
      1,
      [
        "#1 bypassed check",
        "#2 bypassed rebuilt",
        "#3 passed check",
        BEFORE,
        "direct-push bypassed history",
        "force-push bypassed history",
      ],
    ]);
    expect(rows.find(({ number }) => number === raced.number).note).toMatch(/against another base/);
    expect(rows).toContainEqual(expect.objectContaining({ commit: smuggled, kind: "force-push" }));
    const { at: since } = rows.find(({ number }) => number === forged.number);
    expect((await audit("--since", since)).rows).toEqual(rows.filter(({ at }) => at >= since));
  }, 120_000);
});

import { describe, expect, test } from "@jest/globals";
import { gateRuleset, saveRuleset } from "../../src/forges/github/protection/rules.ts";
import { connectionTo } from "../support/connection.ts";
import { audited, POLICY } from "./support.ts";

const OVERRIDERS = "review:\n  override: [maintainer]\n";

/** Posts a pass that the gate did not give. */
function postPass({ repo, head, number }, name, auth) {
  const run = { name, head_sha: head.oid, conclusion: "success", external_id: `1:0:passed:${number}` };
  return connectionTo(repo, auth).octokit.request("POST /repos/acme/widgets/check-runs", run);
}

describe("with the check on record", () => {
  test("a row has the order as merged, the verdicts and who merged", async () => {
    const { github, repo, open, gate, audit } = await audited();
    const pull = open("fix/retry", { review: "named", model: "opus" });
    pull.approve("rita");
    pull.approve("stranger");
    const commit = (await gate(pull)).merge();
    const { schema, code, rows } = await audit();
    expect({ schema, code }).toEqual({ schema: 1, code: 0 });
    expect(rows).toEqual([
      {
        kind: "merge",
        number: 1,
        commit: commit.oid,
        head: pull.head.oid,
        base: "main",
        at: pull.mergedAt,
        by: "maintainer",
        author: "agent",
        title: pull.title,
        result: "passed",
        source: "check",
        app: github.app.slug,
        order: { path: ".orders/fix/retry.md", blob: expect.stringMatching(/^[0-9a-f]{40}$/) },
        policy: { source: "repository", location: POLICY, blob: expect.stringMatching(/^[0-9a-f]{40}$/) },
        record: expect.objectContaining({ task: "Cap retries", model: "opus", "cap-usd": 4, repo: repo.name }),
        verdicts: [
          { reviewer: "rita", verdict: "accept", at: pull.reviews[0].submittedAt, counted: true },
          { reviewer: "stranger", verdict: "accept", at: pull.reviews[1].submittedAt, counted: false },
        ],
      },
    ]);
  });

  test("the check outranks today's access, and a later approval changes nothing", async () => {
    const { repo, open, gate, audit } = await audited();
    const approved = open("a", { review: "named" });
    approved.approve("rita");
    (await gate(approved)).merge();
    const waiting = await gate(open("b", { review: "named" }));
    waiting.merge();
    waiting.approve("rita");
    repo.setPermission("rita", "none");
    const { code, lines, rows } = await audit();
    expect(lines).toEqual(["#1 passed check", "#2 bypassed check"]);
    expect(rows.map(({ verdicts }) => verdicts)).toEqual([
      [{ reviewer: "rita", verdict: "accept", at: "2026-01-01T00:00:03Z", counted: true }],
      [],
    ]);
    expect(rows[1].note).toContain("Waiting for a verdict");
    expect(code).toBe(1);
  });

  test("a rebased pull request costs no call of its own", async () => {
    const { github, repo, open, gate, audit } = await audited();
    const pull = open("a", { review: "named" });
    pull.approve("rita");
    open("b").merge();
    pull.rebase();
    (await gate(pull)).merge();
    github.log.clear();
    const { rows } = await audit();
    expect(rows[1]).toMatchObject({ result: "passed", record: { branch: "a" }, verdicts: [{ counted: true }] });
    expect(github.log.count(`/repos/${repo.fullName}/compare`)).toBe(0);
  });

  test("a pass that anyone could have posted stands only if the rules agree", async () => {
    const { github, repo, open, gate, audit } = await audited();
    (await gate(open("a"), "status")).merge();
    for (const name of ["ordergate record", "ordergate"]) {
      const pull = open(name.replace(" ", "-"), { review: "named" });
      await postPass(pull, name, github.jobToken(repo));
      pull.merge();
    }
    const { lines, rows } = await audit();
    expect(lines).toEqual(["#1 passed status", "#2 bypassed rebuilt", "#3 bypassed rebuilt"]);
    expect(rows[1].note).toContain("others than the gate could have posted");
  });

  test("where the gate is pinned, another App's pass proves nothing", async () => {
    const { github, repo, open, gate, audit } = await audited();
    await saveRuleset(
      connectionTo(repo, github.userToken("maintainer")),
      gateRuleset("gate", "~DEFAULT_BRANCH", github.app.id),
    );
    const app = github.createApp("other");
    github.install(repo, app);
    for (const pull of [await gate(open("a", { review: "named" })), open("b", { review: "named" })]) {
      await postPass(pull, "ordergate", github.installationToken(repo, { app }));
      pull.merge({ bypass: true });
    }
    expect((await audit()).lines).toEqual(["#1 bypassed check", "#2 bypassed rebuilt"]);
  });

  test("a token that can't read checks gets the rebuilt answer", async () => {
    const { github, repo, open, gate, audit } = await audited(undefined, { private: true });
    (await gate(open())).merge();
    const GH_TOKEN = github.installationToken(repo, { permissions: { contents: "read", pull_requests: "read" } });
    expect((await audit([], { GH_TOKEN })).lines).toEqual(["#1 passed rebuilt"]);
  });
});

describe.each(["check", "rebuilt"])("from the source %s", (source) => {
  test("an override shows who, why and what, and exits 0", async () => {
    const { open, gate, expire, audit } = await audited(OVERRIDERS);
    const pull = open("a", { review: "twice" });
    pull.review("maintainer", "COMMENTED", { body: "- override: the site is down" });
    (await gate(pull)).merge();
    if (source === "rebuilt") expire();
    const { code, rows } = await audit();
    const override = { by: "maintainer", reason: "the site is down", overruled: ["review-verdict-missing"] };
    expect(rows).toMatchObject([{ result: "overridden", source, override }]);
    expect(code).toBe(0);
  });

  test("each merge is held to the policy of its time", async () => {
    const { repo, open, gate, expire, audit } = await audited("order:\n  exempt: [rita]\n");
    (await gate(open("a"))).merge();
    (await gate(repo.open("b", { author: "rita", files: { b: "b" } }))).merge();
    const stricter = open("c");
    stricter.commit({ [POLICY]: "review:\n  minimum: 2\n" });
    stricter.approve("rita");
    (await gate(stricter)).rebaseAndMerge();
    (await gate(open("d"))).merge();
    if (source === "rebuilt") expire();
    const results = ["passed", "exempt", "passed", "bypassed"];
    expect((await audit()).lines).toEqual(results.map((result, index) => `#${index + 1} ${result} ${source}`));
  });

  test("an approval carries over a clean rebase, and not over a changed one", async () => {
    const { github, open, gate, expire, audit } = await audited();
    github.quirks.moveReviews = true;
    const pulls = [open("a", { review: "named" }), open("b", { review: "named" })];
    for (const pull of pulls) pull.approve("rita");
    (await gate(open("c"))).merge();
    pulls[0].rebase();
    pulls[1].rebase({ edit: { "src/b.ts": "other work\n" } });
    for (const pull of pulls) (await gate(pull)).merge({ deleteBranch: true });
    if (source === "rebuilt") expire();
    expect((await audit()).lines).toEqual([`#3 passed ${source}`, `#1 passed ${source}`, `#2 bypassed ${source}`]);
  });
});

describe("with no check left", () => {
  test("a pass says what it assumes, and a merge with no order went round", async () => {
    const { repo, open, audit } = await audited();
    const pull = open("a", { review: "named" });
    pull.approve("rita");
    pull.merge();
    repo.open("b", { files: { b: "b" } }).merge();
    const { code, rows } = await audit();
    expect(rows).toMatchObject([
      { result: "passed", source: "rebuilt", assumes: ["rita could push"], verdicts: [{ counted: true }] },
      { result: "bypassed", source: "rebuilt", note: "The gate would have refused: order-missing." },
    ]);
    expect(code).toBe(1);
  });

  test("nothing done after the merge earns a pass or loses one", async () => {
    const { open, audit } = await audited(OVERRIDERS);
    const [late, edited, dismissed, rejected] = ["a", "b", "c", "d"].map((name) => open(name, { review: "named" }));
    const comment = edited.review("maintainer", "COMMENTED", { body: "Looking." });
    const approval = dismissed.approve("rita");
    rejected.approve("maintainer");
    const rejection = rejected.requestChanges("rita");
    for (const pull of [late, edited, dismissed, rejected]) pull.merge();
    late.approve("rita");
    comment.edit("- override: it was urgent", { by: "maintainer" });
    approval.dismiss();
    rejection.dismiss();
    const { rows } = await audit();
    expect(rows.map(({ result }) => result)).toEqual(["bypassed", "unknown", "passed", "bypassed"]);
  });

  test("what turns on access that may have changed is unknown, and exits 2", async () => {
    const { github, repo, open, audit } = await audited(undefined, { collaborators: { rita: "write", tom: "write" } });
    const team = github.createTeam("acme/core", ["rita"]);
    const pulls = [
      open("a", { review: "named" }),
      open("b"),
      open("c", { review: "named @acme/core" }),
      open("d", { review: "named" }),
    ];
    pulls[0].approve("tom");
    pulls[1].requestChanges("tom");
    pulls[2].approve("rita");
    pulls[3].approve(null);
    for (const pull of pulls) pull.merge();
    expect((await audit()).rows[2].assumes).toEqual(["rita could push", "acme/core had today's members"]);
    repo.setPermission("tom", "none");
    team.remove("rita");
    const { code, rows } = await audit();
    expect(rows.map(({ result }) => result)).toEqual(["unknown", "unknown", "unknown", "unknown"]);
    expect(code).toBe(2);
  });

  test("a commit that is gone, or a read that fails, is unknown", async () => {
    const { github, open, audit } = await audited();
    const failing = open("a");
    failing.amend({ more: "more" });
    failing.merge();
    github.quirks.beforeCommit = "null";
    const lost = open("b");
    lost.amend({ other: "other" });
    lost.merge();
    expect((await audit()).lines).toEqual(["#1 passed rebuilt", "#2 unknown rebuilt"]);
    github.fail("/compare/", { status: 500 });
    expect((await audit()).lines).toEqual(["#1 unknown rebuilt", "#2 unknown rebuilt"]);
  });

  test("the base's log is not read again for each rebased pull request", async () => {
    const { github, open, audit } = await audited();
    for (const name of ["a", "b", "c"]) {
      const pull = open(name, { review: "named" });
      pull.approve("rita");
      open(`other-${name}`).merge();
      pull.rebase();
      pull.merge();
    }
    expect((await audit()).totals.results.passed).toBe(6);
    const wholeLog = ({ query }) => query.get("ref") === "refs/heads/main" && !query.has("activity_type");
    expect(github.log.count(wholeLog)).toBe(0);
  });

  test("a stack's upper part is judged against the branch under it", async () => {
    const { github, repo, open, audit } = await audited();
    const lower = open("a");
    const point = lower.head.oid.slice(0, 7);
    lower.commit({ more: "x" });
    const upper = open("b", { base: `a @ ${point}`, review: "named" }, { base: "a" });
    upper.approve("rita");
    repo.stack(lower, upper);
    const { request } = connectionTo(repo, github.userToken("maintainer")).octokit;
    const path = "/repos/acme/widgets/pulls/2/merge-async";
    const { data } = await request(`PUT ${path}`, { merge_method: "squash" });
    await request(`GET ${path}/${data.details.uuid}`);
    expect((await audit()).lines).toEqual(["#1 passed rebuilt", "#2 passed rebuilt"]);
  });

  test("the owner's policy counts from when it was written", async () => {
    const { github, open, audit } = await audited(null);
    const approved = open("a");
    approved.approve("rita");
    approved.merge();
    github.createRepo("acme/.github", { files: { [POLICY]: "review:\n  minimum: 2\n" } });
    const later = open("b");
    later.approve("rita");
    later.merge();
    expect((await audit()).lines).toEqual(["#1 passed rebuilt", "#2 bypassed rebuilt"]);
  });

  test("merges from a fork, into another branch and under a * path are judged too", async () => {
    const { repo, open, audit } = await audited("order:\n  paths: ['.orders/*.md']\n");
    repo.push("release", "main");
    open("a", { base: "release" }, { base: "release" }).merge();
    open("b", {}, { base: "release" }).merge();
    open("c", {}, { fork: repo.fork("outsider") }).merge();
    const { rows } = await audit();
    expect(rows.map(({ base, result, note }) => [base, result, note])).toEqual([
      ["release", "passed", undefined],
      ["release", "bypassed", "The gate would have refused: base-mismatch."],
      ["main", "bypassed", "The gate would have waited: review-verdict-missing."],
    ]);
  });
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test } from "@jest/globals";
import { judgePull } from "../../src/engine/judge-pull.ts";
import { publish } from "../../src/engine/reconcile/publish.ts";
import { connectGitea } from "../../src/forges/gitea/client.ts";
import { pin } from "../../src/forges/gitea/rule-pins.ts";
import { reviewsOf } from "../../src/forges/gitea/facts/read-reviews.ts";
import { packed } from "../../src/forges/gitea/facts/replies.ts";
import { readResults } from "../../src/forges/gitea/facts/results.ts";
import { giteaPlatform } from "../../src/forges/gitea/platform.ts";
import { addSigningKey } from "../../stand-in/gitea/signing-keys.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";
import { order } from "../support/order.ts";
import { scratch } from "../support/run.ts";

const host = { pauses: [], written: { get: async () => undefined, set: async () => {} }, warn() {} };
const POLICY = { ".gitea/ordergate.yml": "review:\n  unsigned: 0\ntitle: sync\n" };

describeOnGitea("facts, from a server under a sub-path that gives two items to a page", () => {
  const gitea = useGitea({
    subPath: "/git",
    quickHooks: true,
    settings:
      "[api]\nMAX_RESPONSE_ITEMS = 2\nDEFAULT_PAGING_NUM = 2\n[repository.pull-request]\nWORK_IN_PROGRESS_PREFIXES = WIP:,[WIP],Not ready:,[On hold]",
  });
  let repo, git;

  const connect = async (login, onRequest) => ({
    ...connectGitea({ url: gitea.url, token: (await gitea.account(login)).token }, onRequest),
    owner: "acme",
    name: repo.name,
  });
  /** Judges as the gate, and publishes. */
  async function gate(number, onRequest) {
    const platform = giteaPlatform(await connect("gate", onRequest), { gate: "gate" });
    const { decision, outcome } = await judgePull(platform.facts, { number });
    const { result } = await publish(platform.publisher, outcome, host);
    return { ...decision, result, codes: decision.refusals.map(({ code }) => code) };
  }
  /** Judges as a writer who is not told which account is the gate. */
  const check = async (number) => (await judgePull(giteaPlatform(await connect("agent")).facts, { number })).decision;
  const review = (number, by, event, more) =>
    repo.api(by, "POST", `/pulls/${number}/reviews`, { event, body: "Looked.", ...more });
  const open = async (...args) => (await repo.open(...args)).number;
  /** Gitea enters a push in the timeline a moment later. */
  async function push(number, ...args) {
    await repo.push("agent", "--force", ...args, "HEAD");
    const head = git("rev-parse", "HEAD");
    const shows = ({ type, body }) => type === "pull_push" && body.endsWith(`${head}"]}`);
    while (!shows((await repo.api("agent", "GET", `/issues/${number}/timeline`)).at(-1))) await sleep(25);
    return head;
  }
  async function pullOf(number) {
    const { facts } = giteaPlatform(await connect("rita"));
    return (await facts.readPull({ number }, await facts.findPull(number))).facts.pull;
  }

  /** An empty commit, signed with a key that the account has. */
  async function signedCommit(login) {
    const file = join(scratch(), "commit");
    const sign = await addSigningKey(gitea.url, await gitea.account(login), scratch());
    const text = `${git("cat-file", "commit", repo.clone.commit())}\n`;
    writeFileSync(file, text.replace("\n\n", `\ngpgsig ${sign(text, "git").trim().replaceAll("\n", "\n ")}\n\n`));
    git("reset", "--quiet", git("hash-object", "-w", "-t", "commit", file));
  }

  beforeAll(async () => {
    repo = await gitea.createRepo({
      files: POLICY,
      collaborators: { gate: "write", "john.doe": "write", reader: "read" },
    });
    git = repo.clone.git;
    const rule = {
      rule_name: "main",
      enable_status_check: true,
      status_check_contexts: ["ordergate", pin("gate", "gate"), pin("branch", "main")],
    };
    await repo.api("maintainer", "POST", "/branch_protections", rule);
  });

  test("keeps one status and one comment, mends both, and shows users' text as text", async () => {
    const { number: issue } = await repo.api("rita", "POST", "/issues", { title: "Bystander" });
    const task = `Closes #${issue} for @rita, !${issue} and acme/${repo.name}#${issue} <b>:tada:</b> $x$ [[Home]]`;
    const number = await open("record", { task, review: "named by @john.doe" });
    const head = git("rev-parse", "HEAD");
    const comments = () => repo.api("agent", "GET", `/issues/${number}/comments`);
    expect(await gate(number)).toMatchObject({ state: "waiting", result: "written" });
    const calls = [];
    expect(await gate(number, (status) => calls.push(status))).toMatchObject({ result: "unchanged" });
    expect(calls).toHaveLength(10);
    const [{ id, body }] = await comments();
    expect(body).toContain(task);
    // The title, which is the task, refers to the issue. The comment must not.
    expect(await repo.api("rita", "GET", `/issues/${issue}/timeline`)).toMatchObject([{ ref_comment: null }]);
    expect(await repo.api("rita", "GET", "/issues?mentioned_by=rita")).toEqual([]);

    const status = async () => (await repo.api("agent", "GET", `/commits/${head}/status`)).statuses[0];
    const { target_url, description } = await status();
    await repo.api("agent", "POST", `/statuses/${head}`, {
      context: "ordergate",
      state: "success",
      target_url,
      description,
    });
    await gate(number);
    expect(await status()).toMatchObject({ status: "pending", creator: { login: "gate" } });
    await repo.api("agent", "PATCH", `/issues/comments/${id}`, { body: "This may merge." });
    await gate(number);
    expect(await comments()).toMatchObject([{ id, body }]);
    await repo.api("agent", "DELETE", `/issues/comments/${id}`);
    await gate(number);
    expect(await comments()).toMatchObject([{ body }]);
    await repo.api("gate", "POST", `/issues/${number}/comments`, { body });
    await gate(number);
    expect(await comments()).toHaveLength(1);

    await review(number, "reader", "APPROVED");
    await review(number, "john.doe", "REQUEST_CHANGES");
    const { id: approval } = await review(number, "john.doe", "APPROVED");
    expect(await gate(number)).toMatchObject({ state: "passed" });
    expect((await comments())[0].body).toMatch(
      /### Passed: approved by john\.doe\n[^]*add the label `ordergate:merge`/,
    );
    const results = await readResults(await connect("agent"), head, "gate");
    expect(results.map(({ state }) => state)).toEqual(["passed", ...Array(5).fill("waiting")]);
    expect(results[0]).toMatchObject({ pulls: [number], accounts: ["john.doe"], forgeable: false });

    await review(number, "rita", "REQUEST_CHANGES");
    await review(number, "rita", "COMMENT");
    await repo.api("maintainer", "POST", `/pulls/${number}/reviews/${approval}/dismissals`, { message: "No." });
    expect((await check(number)).verdicts).toMatchObject([
      { reviewer: "john.doe", verdict: "dismissed", why: "dismissed by @maintainer" },
      { reviewer: "rita", verdict: "reject", counted: true },
      { reviewer: "reader", counted: false, why: "can't push to this repository" },
    ]);

    await repo.api("agent", "PATCH", `/pulls/${number}`, { state: "closed" });
    await repo.api("agent", "PATCH", "/branches/record", { name: "decoy" });
    expect((await repo.api("agent", "GET", `/pulls/${number}`)).head.label).toBe("decoy");
    await repo.push("agent", "record");
    const again = await repo.api("agent", "POST", "/pulls", { head: "record", base: "main", title: "Again" });
    expect((await gate(again.number)).verdicts).toMatchObject([{ reviewer: "rita", counted: true, pull: number }]);
  });

  test("remembers force-pushed heads, and a gap in them owes a verdict", async () => {
    const number = await open("forced");
    const heads = [git("rev-parse", "HEAD")];
    async function rewrite() {
      git("commit", "--quiet", "--amend", "--message", `Work ${heads.length}`);
      heads.push(await push(number));
    }
    await repo.api("agent", "PATCH", `/pulls/${number}`, { title: "WIP: Soon" });
    await gate(number);
    expect(await repo.api("agent", "GET", `/pulls/${number}`)).toMatchObject({
      title: "WIP: Cap retries",
      draft: true,
    });
    expect(await gate(number)).toMatchObject({ result: "unchanged" });
    await rewrite();
    expect(await gate(number)).toMatchObject({ state: "passed" });
    await rewrite();
    await rewrite();
    // A note in another's name would close the gap, if it were believed.
    const { body } = (await repo.api("agent", "GET", `/pulls/${number}/reviews`)).at(-1);
    const [, data] = /note-1 (\S+)/.exec(body);
    const forcePushes = [{ id: 1e6, at: 0, before: heads[1], after: heads[2] }];
    const forged = packed({ ...JSON.parse(Buffer.from(data, "base64url")), head: heads[2], forcePushes });
    await review(number, "agent", "COMMENT", { body: body.replace(data, forged) });

    const because = [expect.stringContaining("can't be fetched")];
    expect(await gate(number)).toMatchObject({ state: "waiting", owed: { count: 1, because } });
    const { headRewrites } = await pullOf(number);
    expect(headRewrites.map(({ before }) => before).sort()).toEqual([...heads.slice(0, 3).sort(), undefined]);
  });

  test("holds an approval to the commit and the base that it was given on", async () => {
    const number = await open("seen", { review: "named by @rita" }, { files: { "hidden.ts": "1\n" } });
    const first = git("rev-parse", "HEAD");
    const why = async () => (await gate(number)).verdicts[0].why;
    repo.clone.commit({ "shown.ts": "1\n" });
    await push(number, `${first}:refs/heads/scratch`, "main:refs/heads/twin");
    await gate(number);
    await review(number, "rita", "APPROVED", { commit_id: first });
    expect(await why()).toMatch(/^given on \w+, and the patch to "shown.ts" has changed/);

    for (const [base, expected] of [
      ["scratch", /^given against another base, and the order and the patch to "hidden.ts"/],
      ["twin", /^given on this head$/],
    ]) {
      await repo.api("agent", "PATCH", `/pulls/${number}`, { base });
      await gate(number);
      await review(number, "rita", "APPROVED");
      await gate(number);
      await repo.api("agent", "PATCH", `/pulls/${number}`, { base: "main" });
      expect(await why()).toMatch(expected);
    }

    await repo.api("agent", "PATCH", `/pulls/${number}`, { state: "closed" });
    const head = repo.clone.commit({ "late.ts": "1\n", ".gitea/workflows/x.yml": "on: push\n" });
    await repo.push("agent", "HEAD", `${head}:refs/tags/main`, `${first}:refs/heads/${head}`);
    await repo.api("agent", "PATCH", `/pulls/${number}`, { state: "open" });
    const decision = await gate(number);
    expect(decision).toMatchObject({ codes: ["review-verdict-stale"], pull: { head } });
    expect(decision.verdicts[0].why).toContain("late.ts");
    expect(decision.owed.because.join()).toContain("it changes a workflow");
    await repo.push("agent", ":refs/tags/main");
  });

  test("a draft stays one when its title is synced, whichever prefix the server takes", async () => {
    const number = await open("fix/draft", { task: "Cap the retries" });
    for (const prefix of ["WIP:", "Not ready:", "[On hold]"]) {
      await repo.api("agent", "PATCH", `/pulls/${number}`, { title: `${prefix} fix: something` });
      await gate(number);
      const { draft, title } = await repo.api("agent", "GET", `/pulls/${number}`);
      expect([draft, title]).toEqual([true, `${prefix} Cap the retries`]);
    }
  });

  test("an override that was edited out stays out, whatever a writer does to the timeline", async () => {
    const number = await open("fix/edited");
    const { id } = await review(number, "rita", "COMMENT", { body: "override: urgent" });
    const entry = (await repo.api("agent", "GET", `/issues/${number}/timeline`)).find((one) => one.review_id === id);
    const edited = async () => (await pullOf(number)).reviews.at(-1).edited;
    expect(await edited()).toBe(false);
    await repo.api("rita", "PATCH", `/issues/comments/${entry.id}`, { body: "On second thoughts, no." });
    expect(await edited()).toBe(true);
    const restored = { ...entry, body: "override: urgent", created_at: 0, updated_at: 60_000 };
    const rows = [{ id, state: "COMMENT", body: restored.body, commit_id: "" }];
    expect(await reviewsOf(rows, [restored])).toMatchObject([{ edited: true }]);
    await repo.api("agent", "DELETE", `/issues/comments/${entry.id}`);
    expect(await edited()).toBe(true);
  });

  test("reads a fork's pull request, one made by AGit, and a commit's signer", async () => {
    const reader = await gitea.account("reader");
    await repo.api("reader", "POST", "/forks", {});
    git("switch", "--quiet", "--create", "forked", "main");
    await signedCommit("agent");
    await signedCommit("rita");
    repo.clone.commit({ ".orders/forked.md": order({ repo: repo.name, branch: "forked" }) });
    git("push", "--quiet", reader.remote(`reader/${repo.name}`), "forked");
    const { number } = await repo.api("reader", "POST", "/pulls", {
      head: "reader:forked",
      base: "main",
      title: "Fork",
    });
    const head = repo.clone.commit();
    await repo.push("reader", "HEAD:refs/for/main/topic");

    expect(await pullOf(number)).toMatchObject({
      fromFork: true,
      author: "reader",
      head: { branch: "forked" },
      commits: [
        { author: "agent", signer: "agent", empty: true },
        { author: "agent", signer: undefined, empty: true },
        { author: "agent", signer: undefined },
      ],
    });
    expect(await pullOf(number + 1)).toMatchObject({
      fromFork: true,
      head: { branch: `refs/pull/${number + 1}/head`, oid: head },
    });
    expect((await pullOf(number + 1)).commits.map(({ author }) => author)).toEqual(Array(4).fill("agent"));
  });

  test("requests a review once for each patch, and links a stale approval to a page of what changed", async () => {
    const number = await open("requests", { review: "named @rita" });
    const rita = { reviewers: ["rita"] };
    expect((await gate(number)).request).toEqual(["rita"]);
    expect((await gate(number)).request).toBeUndefined();
    await repo.api("agent", "DELETE", `/pulls/${number}/requested_reviewers`, rita);
    expect((await pullOf(number)).requestsMade).toEqual([{ at: expect.any(Number), of: "rita" }]);
    expect((await gate(number)).request).toBeUndefined();

    await review(number, "rita", "APPROVED");
    repo.clone.commit({ "since.txt": "since\n" });
    await push(number);
    const { request, verdicts } = await gate(number);
    expect(request).toEqual(["rita"]);
    // Gitea's pages take no token, so the repository is public while this one is read.
    const setPrivate = (hidden) => gitea.admin.api("PATCH", `/repos/${repo.fullName}`, { private: hidden });
    await setPrivate(false);
    const response = await fetch(verdicts[0].changesUrl);
    const page = await response.text();
    await setPrivate(true);
    expect([response.status, response.url]).toEqual([200, verdicts[0].changesUrl]);
    expect([page.includes("since.txt"), page.includes(".orders/requests.md")]).toEqual([true, false]);
  });

  test("counts nobody whom a hidden team may hold, and names the team", async () => {
    const team = async (name, level, members) => {
      const units_map = { "repo.code": level, "repo.pulls": level };
      const { id } = await gitea.admin.api("POST", "/orgs/acme/teams", { name, permission: level, units_map });
      await gitea.admin.api("PUT", `/teams/${id}/repos/${repo.fullName}`);
      const add = async (login) =>
        (await gitea.account(login)) && gitea.admin.api("PUT", `/teams/${id}/members/${login}`);
      for (const login of members) await add(login);
      return add;
    };
    const addLead = await team("leads", "write", ["ann", "bob", "zoe"]);
    const number = await open("teams", { review: "named by @acme/leads" });
    await review(number, "zoe", "APPROVED");
    const hidden = await gate(number);
    expect(hidden.refusals.find(({ code }) => code === "team-unreadable").next).toContain("in that team");
    await addLead("gate");
    expect(await gate(number)).toMatchObject({ state: "passed" });

    const addViewer = await team("viewers", "read", ["vic"]);
    await review(number, "rita", "APPROVED");
    await review(number, "vic", "APPROVED");
    await review(number, "zoe", "REQUEST_CHANGES");
    expect((await gate(number)).refusals.find(({ code }) => code === "team-unreadable").message).toContain(
      "acme/viewers",
    );
    await addViewer("gate");
    const { facts } = giteaPlatform(await connect("gate"));
    const ask = (kind, logins) => facts.answer(logins.map((login) => ({ kind, login })));
    const known = (...values) => values.map((value) => ({ known: value }));
    expect(await ask("can-push", ["Zoe", "rita", "reader", "vic"])).toEqual(known(true, true, false, false));
    expect(await ask("account-exists", ["john.doe", "acme", "nobody"])).toEqual(
      [true, false, false].map((known) => ({ known })),
    );
  });
});

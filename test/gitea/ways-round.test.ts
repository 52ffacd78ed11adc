import { expect, jest, test } from "@jest/globals";
import { describeOnGitea } from "../support/gitea.ts";
import { order } from "../support/order.ts";
import { until, useGatedRepo } from "./serve-support.ts";

jest.setTimeout(240_000);

describeOnGitea("an agent with write access, on a server that protect and serve alone have set up", () => {
  const world = useGatedRepo({ collaborators: { reader: "read" } }, { quickHooks: true });
  const { after, approve, ask, comments, labels, pull, status, tip } = world;
  const agent = (...args) => world.repo.api("agent", ...args);
  const retarget = (number, base) => agent("PATCH", `/pulls/${number}`, { base });
  const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ status: code });
  const held = (act, commit) => after(act, { msg: "ask", result: "held", commit });
  const takenOff = async (act, number) => {
    const { message } = await after(act, { msg: "ask", result: "void", pull: number });
    await until(async () => (await labels(number)).length === 0);
    return message;
  };
  const unask = async (number) => agent("DELETE", `/issues/${number}/labels`);

  test("lands nothing that was not passed, but by a retarget between two protected branches, which is recorded", async () => {
    const { repo, relay } = world;
    const { clone } = repo;
    const start = (await tip("main")).id;
    for (const branch of ["release", "scratch"]) await agent("POST", "/branches", { new_branch_name: branch });

    // A rule that matches first, and files that anyone may push: protect undoes both.
    const admin = (...args) => repo.api("maintainer", ...args);
    await admin("POST", "/branch_protections", { rule_name: "[mr]*", priority: -5, enable_push: true });
    await admin("PATCH", "/branch_protections/main", { unprotected_file_patterns: "*.md" });
    await world.protect();
    await world.protect("--branch", "release");
    const file = { content: btoa("Unreviewed\n"), branch: "main" };
    await refused(agent("POST", "/contents/NOTES.md", file), 403);

    const { number, head } = await repo.open("fix/retry");
    await expect(repo.push("agent", "fix/retry:main")).rejects.toThrow("protected branch");
    const merge = (more) => agent("POST", `/pulls/${number}/merge`, { Do: "merge", ...more });
    const change = (text) => clone.commit({ "src/fix/retry.ts": `${text}\n` });
    const push = (...flags) => repo.push("agent", ...flags, "fix/retry");

    // A forged status, in each state that satisfies a check, is written over and merges nothing, now or scheduled.
    await held(() => ask(number), head.sha);
    for (const state of ["success", "warning", "skipped"]) {
      await agent("POST", `/statuses/${head.sha}`, { context: "ordergate", state });
      await refused(merge(), 405);
    }
    await refused(merge({ merge_when_checks_succeed: true }), 405);
    await until(async () => (await status(head.sha)).creator.login === "gate");
    expect((await status(head.sha)).status).toBe("pending");

    // The gate's comment, edited and deleted, comes back.
    const [record] = await comments(number);
    await agent("PATCH", `/issues/comments/${record.id}`, { body: "Passed." });
    await until(async () => (await comments(number))[0].body === record.body);
    await agent("DELETE", `/issues/comments/${record.id}`);
    await until(async () => (await comments(number))[0]?.body === record.body);

    // A retarget takes the label off. An approval given against another branch, where the diff is smaller, doesn't come back with it.
    await repo.push("agent", "fix/retry:scratch");
    const small = change("small");
    await push();
    expect(await takenOff(() => retarget(number, "scratch"), number)).toContain('"scratch" is not one');
    await after(() => approve(number), { msg: "decision", commit: small });
    await retarget(number, "main");
    await held(() => ask(number), small);

    // A push after an approval, between the gate's last look and its merge. Nothing stays scheduled.
    const sneaked = change("after the approval");
    relay.beforeMerge = push;
    await held(() => approve(number), sneaked);

    // Close, push, reopen.
    await unask(number);
    await after(() => approve(number), { msg: "decision", commit: sneaked, state: "passed" });
    await agent("PATCH", `/pulls/${number}`, { state: "closed" });
    const hidden = change("while closed");
    await push();
    await agent("PATCH", `/pulls/${number}`, { state: "open" });
    await held(() => ask(number), hidden);

    // A push just before an approval that names the older commit.
    const later = change("before the approval");
    await held(push, later);
    await held(() => approve(number, "rita", { commit_id: hidden }), later);

    // A tag named like the target empties Gitea's own diff, and a branch named like the head shows other files.
    // Such a tag would mislead a reviewer too, so only an admin can make it.
    await expect(repo.push("agent", `${hidden}:refs/tags/main`)).rejects.toThrow("protected");
    await repo.push("maintainer", `${hidden}:refs/tags/main`);
    await repo.push("agent", `${hidden}:refs/heads/${later}`);
    await unask(number);
    await held(() => ask(number), later);
    await repo.push("maintainer", ":refs/tags/main", `:refs/heads/${later}`);

    // An order that asked for two verdicts is force-pushed away, twice, by an account that hides its activity.
    await (await world.gitea.account("agent")).api("PATCH", "/user/settings", { hide_activity: true });
    const strict = await repo.open("fix/strict", { review: "twice" });
    await until(() => status(strict.head.sha));
    let lax;
    for (const task of ["Cap", "Cap retries"]) {
      clone.git("reset", "--quiet", "--hard", "main");
      lax = clone.commit({ ".orders/fix/strict.md": order({ repo: repo.name, branch: "fix/strict", task }) });
      await repo.push("agent", "--force", "fix/strict");
    }
    await approve(strict.number);
    await held(() => ask(strict.number), lax);
    const moved = await takenOff(() => retarget(strict.number, "release"), strict.number);
    expect(moved).toContain("The target has changed since it was set.");

    // A branch that is renamed to MAIN falls under the rule of main with all that it holds, which a retarget could bring along.
    await agent("POST", "/branches", { new_branch_name: "twin", old_ref_name: "scratch" });
    await agent("PATCH", "/branches/twin", { name: "MAIN" });
    await retarget(strict.number, "MAIN");
    expect(await takenOff(() => ask(strict.number), strict.number)).toContain('"MAIN" is not one');

    // From here on the gate passes the pull request, and only the ask is in doubt. A reader sets the label on their own.
    await unask(number);
    const [real] = await agent("GET", "/labels");
    const own = { number: strict.number + 1, head: "scratch", base: "main", title: "Mine", labels: [real.id] };
    expect(await takenOff(() => repo.api("reader", "POST", "/pulls", own), own.number)).toContain("can't push");
    const patched = await repo.api("reader", "PATCH", `/pulls/${own.number}`, { labels: [real.id] });
    expect(patched.labels).toEqual([]);
    await after(() => approve(number), { msg: "decision", commit: later, state: "passed" });

    // A label that a maintainer set is renamed to the merge label, and the merge label to something harmless.
    const bug = await agent("POST", "/labels", { name: "bug", color: "#cc0000" });
    const setLabel = ({ id }) => admin("POST", `/issues/${number}/labels`, { labels: [id] });
    const rename = ({ id }, name) => agent("PATCH", `/labels/${id}`, { name });
    await after(() => setLabel(bug), { msg: "decision", commit: later });
    await rename(real, "triaged");
    await rename(bug, "ordergate:merge");
    const wake = () => agent("POST", `/statuses/${later}`, { context: "ci", state: "success" });
    expect(await takenOff(wake, number)).toContain("not the label that the branch's rule names");
    expect(await takenOff(() => setLabel(real), number)).toContain('renamed to "triaged"');
    await rename(bug, "bug");
    await rename(real, "ordergate:merge");

    expect([(await tip("main")).id, (await tip("release")).id]).toEqual([start, start]);

    // The one gap: the merge call can't pin the target. A tag of that name brings nothing along.
    await repo.push("maintainer", `${lax}:refs/tags/release`);
    relay.beforeMerge = async () => {
      await retarget(number, "release");
      await until(async () => (await pull(number)).mergeable);
    };
    const merged = await after(() => ask(number), { msg: "merge", pull: number });
    expect(merged.standing).toBe("retargeted");
    expect((await tip("main")).id).toBe(start);
    const { id } = await tip("release");
    expect((await agent("GET", `/git/commits/${id}`)).parents.map(({ sha }) => sha)).toEqual([start, later]);
    const landed = await status(id, "ordergate merged");
    expect(landed).toMatchObject({ status: "failure", description: `merged-unverified: #${number} merged by gate` });
    expect((await comments(number)).at(-1).body).toContain("merged-unverified");
  });

  test("brings nothing along from a branch that it has renamed to match a pattern's rule", async () => {
    const { repo, relay } = world;
    const { clone } = repo;
    const start = (await tip("main")).id;
    await repo.push("maintainer", "main:stable/1");
    await world.protect("--branch", "stable/*");

    clone.git("switch", "--quiet", "--create", "stable/2", "main");
    clone.commit({ "unreviewed.ts": "1\n" });
    await repo.push("agent", "stable/2:smuggled");
    await until(() => tip("smuggled").catch(() => undefined));
    await agent("PATCH", "/branches/smuggled", { name: "stable/2" });
    // An admin who runs this again, for a new secret, has not looked at the new branch.
    await world.protect("--branch", "stable/*");

    const { number, head } = await repo.open("fix/small", {}, { base: "stable/2" });
    await until(() => status(head.sha));
    await after(() => approve(number), { msg: "decision", commit: head.sha, state: "passed" });
    relay.beforeMerge = async () => {
      await retarget(number, "main");
      await until(async () => (await pull(number)).mergeable);
    };
    const { result, message } = await after(() => ask(number), { msg: "ask", pull: number });
    expect([result, (await tip("main")).id]).toEqual(["void", start]);
    expect(message).toContain('"stable/2" is not one');
    expect((await comments(number))[0].body).not.toContain("add the label");
    await until(async () => (await labels(number)).length === 0);
    relay.beforeMerge = undefined;

    // A branch that was there when the pattern was protected takes merges, and so does one that an admin has named since.
    clone.git("branch", "stable/1", "main");
    const fix = await repo.open("fix/old", {}, { base: "stable/1" });
    await after(() => approve(fix.number), { msg: "decision", commit: fix.head.sha, state: "passed" });
    await after(() => ask(fix.number), { msg: "ask", pull: fix.number, result: "merged" });
    await world.protect("--branch", "stable/2");
    await after(() => ask(number), { msg: "ask", pull: number, result: "merged" });
  });
});

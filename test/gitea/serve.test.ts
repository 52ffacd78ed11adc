import { createHmac } from "node:crypto";
import { expect, jest, test } from "@jest/globals";
import { describeOnGitea } from "../support/gitea.ts";
import { until, useGatedRepo } from "./serve-support.ts";

jest.setTimeout(120_000);

describeOnGitea("ordergate serve, on a server that protect has set up", () => {
  const world = useGatedRepo({ private: false }, { quickHooks: true });
  const { after, approve, ask, comments, labels, pull, run, status, tip } = world;
  const named = (number) => `${world.repo.fullName}#${number}`;
  const setRule = (rule) => world.repo.api("maintainer", "PATCH", "/branch_protections/main", rule);
  const badge = async (path) =>
    (await (await fetch(`${world.gate.url}/badge/${world.repo.fullName}${path}.json`)).json()).message;

  test("an unreviewed pull request is unmergeable, and a reviewed one lands once the branch's other rules allow", async () => {
    const { repo, gate } = world;
    await setRule({ required_approvals: 2 });
    const { number, head } = await repo.open("fix/retry", { task: "Cap the retries at three" });
    await after(() => ask(number), { msg: "ask", result: "held" });
    expect((await status(head.sha)).status).toBe("pending");
    expect(await run("agent", "merge", named(number))).toMatchObject({ code: 3, merge: { result: "held" } });
    await expect(
      repo.api("maintainer", "POST", `/pulls/${number}/merge`, { Do: "merge", force_merge: true }),
    ).rejects.toMatchObject({ status: 405 });

    await after(() => approve(number), { msg: "ask", result: "blocked" });
    expect((await comments(number)).at(-1).body).toMatch(/Not merged yet\..*enough approvals/);
    const declined = await run("agent", "merge", named(number));
    expect(declined).toMatchObject({ code: 2, said: expect.stringContaining("enough approvals") });

    const record = await after(() => approve(number, "maintainer"), { msg: "merge" });
    expect(record).toMatchObject({ pull: number, by: "gate", standing: "passed" });
    const { id, message } = await tip("main");
    expect(message).toMatch(/^Cap the retries at three\n\n/);
    expect(message).toContain("Reviewed-by: rita\n");
    expect(message).toContain(`Ordergate-Head: ${head.sha}`);
    expect(await status(id, "ordergate merged")).toMatchObject({ status: "success", creator: { login: "gate" } });

    // What the gate writes comes back to it as deliveries, and that comes to an end.
    await gate.idle();
    expect(await comments(number)).toHaveLength(1);
    expect((await status(head.sha, "ordergate merge")).status).toBe("success");
    expect([await badge(`/pull/${number}`), await badge("")]).toEqual(["passed", "1/1 merges passed"]);
    expect(await gate.metric("ordergate_gitea_requests_total")).toBeGreaterThan(0);
    await setRule({ required_approvals: 0 });
  });

  test("merge asks the gate and waits, in the method that was named, and a lost race is run again", async () => {
    const [one, other] = [await world.repo.open("fix/one"), await world.repo.open("fix/other")];
    await Promise.all([approve(one.number), approve(other.number)]);
    await until(async () => (await status(other.head.sha))?.status === "success");
    // Two merges that start together build on one tip, and only one of them can move the branch.
    world.relay.beforeMerge = () => new Promise((resolve) => (world.relay.beforeMerge = resolve));
    const merges = await Promise.all([
      run("agent", "merge", named(one.number), "--squash"),
      run("rita", "merge", named(other.number)),
    ]);
    const commits = await Promise.all([one, other].map(async ({ number }) => (await pull(number)).merge_commit_sha));
    expect(merges).toMatchObject([
      { code: 0, state: "passed", merge: { result: "merged", method: "squash", commit: commits[0] } },
      { code: 0, state: "passed", merge: { result: "merged", method: "merge", commit: commits[1] } },
    ]);
    const parents = async (commit) => (await world.repo.api("rita", "GET", `/git/commits/${commit}`)).parents.length;
    expect(await Promise.all(commits.map(parents))).toEqual([1, 2]);
  });

  test("a dismissal sends nothing, and the evaluation before a merge sees it; the sweep makes up for lost deliveries", async () => {
    const { repo, gate } = world;
    const { number, head } = await repo.open("fix/late");
    const review = await approve(number);
    await until(async () => (await status(head.sha))?.status === "success");
    await gate.idle();
    await repo.api("maintainer", "POST", `/pulls/${number}/reviews/${review.id}/dismissals`, { message: "Too hasty." });
    await after(() => ask(number), { msg: "ask", result: "held" });
    expect(await labels(number)).toEqual(["ordergate:merge"]);

    await gate.idle();
    const { url } = gate.webhooks;
    gate.webhooks.url = undefined;
    const heard = gate.webhooks.events.length;
    await approve(number, "maintainer");
    await gate.webhooks.until(({ type }) => type === "pull_request_review_approved", heard);
    const sweeper = await world.serve({ ORDERGATE_SWEEP_SECONDS: "1" });
    try {
      await until(() =>
        sweeper.lines.some((line) => line.msg === "merge" && line.pull === number && line.standing === "passed"),
      );
    } finally {
      await sweeper.stop("SIGKILL");
      gate.webhooks.url = url;
    }
  });

  test("a pull request whose target is deleted is judged again, though Gitea sends nothing for it", async () => {
    const { repo, gate } = world;
    await repo.api("agent", "POST", "/branches", { new_branch_name: "lower" });
    repo.clone.git("branch", "lower", "main");
    const { number, head } = await repo.open("fix/upper", {}, { base: "lower" });
    await after(() => approve(number), { msg: "decision", commit: head.sha, state: "passed" });
    await gate.idle();
    const deleted = () => repo.api("agent", "DELETE", "/branches/lower");
    await after(deleted, { msg: "decision", commit: head.sha, state: "refused" });
    expect((await comments(number))[0].body).toContain("base-mismatch");
  });

  test("a delivery must be signed, and can name only a repository", async () => {
    const { webhookUrl, webhooks } = world.gate;
    const send = async (name, secret = webhooks.secret) => {
      const body = JSON.stringify({ repository: { id: 1, name, owner: { login: "acme" }, default_branch: "main" } });
      const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
      const headers = { "x-gitea-event-type": "repository", "x-hub-signature-256": signature };
      return (await fetch(webhookUrl, { method: "POST", headers, body })).status;
    };
    const statuses = [send("widgets"), send("widgets", "another"), send(".."), send("widgets/hooks")];
    expect(await Promise.all(statuses)).toEqual([200, 400, 400, 400]);
  });
});

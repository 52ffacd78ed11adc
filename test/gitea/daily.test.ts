import { expect, jest, test } from "@jest/globals";
import { describeOnGitea } from "../support/gitea.ts";
import { until, useGatedRepo } from "./serve-support.ts";

jest.setTimeout(120_000);

const POLICY = ".gitea/ordergate.yml";

describeOnGitea("observing, review requests and status", () => {
  const world = useGatedRepo({}, { quickHooks: true });
  const { after, approve, ask, comments, pull, run, status, tip } = world;

  test("a reviewer is asked and sees it, and observing merges only for a label that was not waiting", async () => {
    const { repo, gate } = world;
    const waiting = await repo.open("fix/waiting", { review: "named @rita" });
    await until(async () => (await pull(waiting.number)).requested_reviewers?.some(({ login }) => login === "rita"));
    await after(() => ask(waiting.number), { msg: "ask", result: "held" });
    const listed = { code: 0, pulls: [{ repository: repo.fullName, state: "waiting", next: "reviewer" }] };
    expect(await run("rita", "status", "--org", "acme", "--mine")).toMatchObject(listed);
    expect(await run("agent", "status", repo.fullName, "--mine")).toMatchObject({ code: 0, pulls: [] });

    const observing = await repo.open("observe", {}, { files: { [POLICY]: "mode: observe\n" } });
    await approve(observing.number);
    await after(() => ask(observing.number), { msg: "merge", standing: "passed" });
    const warned = await until(async () => {
      const shown = await status(waiting.head.sha);
      return shown.status === "success" && shown;
    });
    expect(warned.description).toBe("Would wait: review-verdict-missing");
    await gate.idle();
    expect((await pull(waiting.number)).merged).toBe(false);

    expect((await comments(waiting.number))[0].body).toContain("To merge it, add the label");

    const merged = await run("agent", "merge", `${repo.fullName}#${waiting.number}`);
    expect(merged).toMatchObject({ code: 0, state: "waiting", merge: { result: "merged" } });
    const { id, message } = await tip("main");
    expect(message).toContain("Ordergate-Mode: observe\n");
    expect((await until(() => status(id, "ordergate merged"))).status).toBe("success");

    await repo.api("agent", "POST", "/branches", { new_branch_name: "open", old_ref_name: "fix/waiting" });
    repo.clone.git("branch", "open", "fix/waiting");
    const unprotected = await repo.open("fix/elsewhere", {}, { base: "open" });
    expect((await until(async () => (await comments(unprotected.number))[0])).body).toMatch(
      /^(?![^]*add the label)[^]*Would wait/,
    );

    const { rows } = await run("rita", "audit", repo.fullName);
    expect(rows.slice(0, 2)).toMatchObject([
      { result: "observed", source: "check", policy: { location: POLICY, blob: expect.any(String) } },
      { result: "passed", verdicts: [{ reviewer: "rita", at: expect.any(String) }] },
    ]);
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { order } from "../support/order.ts";
import { CLI, scratch } from "../support/run.ts";
import { BIN, IDENTITY, isRunning, onLateClock, ORDER, ordered, RETURN } from "./support.ts";

const command = (line) => ["--command", line];

test("a command gets the order and no forge token, and its work is committed unsigned and with no hook", async () => {
  const repo = ordered({ backend: "mine" }, { files: { ".gitignore": "*.return.md\n" } });
  for (const hook of ["pre-commit", "reference-transaction", "post-index-change"]) {
    writeFileSync(join(repo.root, ".git/hooks", hook), "#!/bin/sh\ntouch hooked; exit 1\n", { mode: 0o755 });
  }
  repo.git("config", "commit.gpgSign", "true");
  const token = "t".repeat(40);
  const env = { GH_TOKEN: token, GITHUB_ENTERPRISE_TOKEN: "b", COPY: `Bearer ${token}`, MODEL_API_KEY: "kept" };
  const result = await repo.run(command("cat > brief; env > seen; echo All met."), env);

  expect(result).toMatchObject({ code: 0, problems: [], stderr: expect.stringContaining("cap is not enforced") });
  expect(repo.show("brief")).toContain(order({ backend: "mine" }));
  expect(repo.show("brief")).toContain(`write your return to ${RETURN}`);
  expect(repo.show("seen")).not.toMatch(/_TOKEN|ttttt/);
  expect(repo.show("seen")).toContain("MODEL_API_KEY=kept");
  expect(repo.returned().record).toEqual({
    order: repo.blob,
    backend: "mine",
    elapsed: expect.anything(),
    ended: "done",
  });
  expect(repo.returned().done.text).toBe("> All met.");
  expect(existsSync(join(repo.root, "hooked"))).toBe(false);
  expect(repo.git("cat-file", "commit", "HEAD")).not.toContain("gpgsig");
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("nothing starts for an order that is refused, uncommitted, or has no backend that can be started", async () => {
  const repo = ordered({ branch: "other" });
  const started = command("touch started");
  expect(await repo.run(started)).toMatchObject({ code: 1, started: false, refusals: [{ code: "branch-mismatch" }] });
  const fails = async (args, cause) =>
    expect(await repo.run(args)).toMatchObject({ code: 2, error: { message: expect.stringContaining(cause) } });
  repo.write({ [ORDER]: order() });
  await fails(started, "not committed");
  repo.commit();
  await fails([], "names no backend");
  repo.commit({ [ORDER]: order({ backend: "codex", model: "unheard-of" }) });
  await fails(started, "without --command");
  await fails([], 'No price is known for "unheard-of"');
  await fails(["--unmetered"], "`codex` could not be started");
  repo.git("switch", "--quiet", "main");
  expect(await repo.run(started)).toMatchObject({ code: 1, refusals: [{ next: expect.stringContaining("worktree") }] });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("the wall stops a command and the jobs that left it, and a second run gets nothing", async () => {
  const repo = ordered({ wall: "1h" });
  const job = `const job = require("child_process").spawn("sleep", ["60"], { detached: true, stdio: "ignore" }); job.unref(); console.log(String(job.pid))`;
  const line = `node -e '${job}' > job; env -i ${BIN}/sleep 60 & echo $! > bare; touch late; sleep 60`;
  const result = await repo.run(command(line), {}, onLateClock);
  expect(result).toMatchObject({ code: 1, return: { record: { ended: "wall" } } });
  expect(repo.show("job")).toMatch(/^\d+$/);
  expect(["job", "bare"].filter((name) => isRunning(join(repo.root, name)))).toEqual([]);

  repo.git("reset", "--quiet", "--hard", "HEAD~");
  expect(await repo.run(command("true"))).toMatchObject({
    code: 1,
    message: expect.stringContaining("left of the wall"),
  });
});

test("an agent's own figures give way to the meter, and no edit lowers the total", async () => {
  const repo = ordered();
  repo.commit({ [RETURN]: "# RETURN\n\n- spent-usd: 1.50\n- elapsed: 10m\n" });
  repo.commit({ [RETURN]: `# RETURN\n\n- order: ${"a".repeat(40)}\n- spent-usd: 99\n` });
  const own =
    "# RETURN\n\n- spent-usd: 0\n- ended: done\n- master-was-wrong: 41 tests\n\n## Definition of done\n\nNot met.\n";
  const result = await repo.run(command(`printf '${own}' > ${RETURN}; exit 3`));
  expect(result).toMatchObject({ code: 1, problems: [{ message: "The agent exited with 3." }] });
  const { record, done } = repo.returned();
  expect(record).toMatchObject({ ended: "failed", "order-was-wrong": "41 tests" });
  expect(record).not.toHaveProperty("spent-usd");
  expect(record.elapsed.seconds).toBeGreaterThan(600);
  expect(done.text).toBe("Not met.");
  repo.commit({ [RETURN]: "# RETURN\n\n- spent-usd: 50\n" });
  repo.commit({ [RETURN]: "# RETURN\n\n- spent-usd: 0\n" });
  expect((await repo.run(command("true"))).message).toContain("left of the cap: $50 of");
});

test("a root order's return replaces the one that earlier work left", async () => {
  const files = { "_EXEC_STATUS.md": "# RETURN\n\n- elapsed: 9h\n- order-was-wrong: old news\n" };
  const repo = ordered({}, { files, path: "_MASTER_ORDER.md" });
  expect(await repo.run(command("true"))).toMatchObject({ code: 0, return: { path: "_EXEC_STATUS.md" } });
  expect(repo.show("_EXEC_STATUS.md")).not.toMatch(/9h|old news/);
});

test("work is kept wherever the agent leaves git, and a link is not written through", async () => {
  const repo = ordered();
  const outside = join(scratch(), "outside");
  writeFileSync(outside, "untouched");
  const steps = `git switch -q -c side; touch one; git add one; git commit -qm One; touch two .git/index.lock; ln -s ${outside} ${RETURN}`;
  expect(await repo.run(command(steps))).toMatchObject({ code: 0, warnings: [expect.stringContaining(".unread")] });
  expect(repo.git("status", "--porcelain", "--branch")).toBe("## fix/retry");
  expect(repo.git("log", "--format=%s", "-2")).toBe("Cap retries\nOne");
  expect(repo.git("ls-files", "one", "two")).toBe("one\ntwo");
  expect(repo.returned().record.ended).toBe("done");
  expect(readFileSync(outside, "utf8")).toBe("untouched");
});

test("an edit is kept that came in the second of a `git add`, and an empty lock stops no run", async () => {
  const repo = ordered();
  repo.git("config", "core.trustctime", "false");
  repo.write({ ".git/ordergate-run.pid": "" });
  const sameSecond = "touch -t 202001010000 file .git/index";
  await repo.run(command(`echo 1 > file; ${sameSecond}; git add file; echo 2 > file; ${sameSecond}`));
  expect(repo.show("file")).toBe("2");
});

test("an order that the agent changed authorises no further run", async () => {
  const repo = ordered();
  expect(await repo.run(command(`echo More. >> ${ORDER}`))).toMatchObject({ code: 1, orderChanged: true });
  expect(repo.returned().record.order).toBe(repo.blob);
  expect(await repo.run(command("true"))).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining("as an agent left it") },
  });
});

async function startedRun() {
  const repo = ordered();
  const args = [CLI, "run", ...command("echo $$ > agent; echo started; exec sleep 60")];
  const child = spawn(process.execPath, args, { cwd: repo.root, env: { PATH: BIN, ...IDENTITY } });
  await new Promise((resolve) => child.stderr.on("data", (text) => String(text).includes("| started") && resolve()));
  return { repo, child, agent: join(repo.root, "agent") };
}

test.each(["SIGINT", "SIGHUP"])("%s ends the agent, and its work is kept", async (signal) => {
  const { repo, child, agent } = await startedRun();
  expect((await repo.run(command("true"))).error.message).toContain("is running an agent");
  child.kill("SIGTSTP");
  child.kill(signal);
  const [stdout, [code]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  expect([code, isRunning(agent), repo.returned().record.ended]).toEqual([1, false, "failed"]);
  expect(stdout.join("")).toContain(`interrupted by ${signal}`);
  expect(repo.show("agent")).toMatch(/^\d+$/);
});

test("the agent does not outlive a run that is killed, and the next run commits what it left", async () => {
  const { repo, child, agent } = await startedRun();
  child.kill("SIGKILL");
  await once(child, "exit");
  while (isRunning(agent)) await sleep(10);
  expect(await repo.run(command("true"))).toMatchObject({ code: 0 });
  expect(repo.show("agent")).toMatch(/^\d+$/);
});

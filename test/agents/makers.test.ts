import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { scratch } from "../support/run.ts";
import { AGENTS, isRunning, mockModel, onLateClock, ORDER, ordered, RETURN } from "./support.ts";

async function runWith(repo, answers, args = [], start) {
  const { env, requests } = await mockModel(answers);
  return { ...(await repo.run(args, env, start)), requests };
}

const CLAUDE = { backend: "claude-code", model: "claude-sonnet-4-5" };
const CODEX = { backend: "codex", model: "gpt-5" };

(AGENTS ? describe : describe.skip)("the makers' agents", () => {
  // An answer of 10,000 tokens in and 10,000 out costs $0.18 and $0.1125.
  const dear = { input: 10_000, output: 10_000 };

  describe.each([
    { keys: CLAUDE, two: 0.36, cap: 0.3, denied: "git commit -m x", allow: '--allowedTools "Bash(git *)"' },
    { keys: CODEX, two: 0.23, cap: 0.2, denied: "touch .git/x", allow: "--add-dir" },
  ])("$keys.backend", ({ keys, two, cap, denied, allow }) => {
    const work = { run: "echo capped > retry.ts", ...dear };

    test("is metered, and a second run is stopped at what is left of the cap, with its work kept", async () => {
      const repo = ordered({ ...keys, "cap-usd": (two + cap).toFixed(2) });
      const first = await runWith(repo, [work, { say: "1. Met.", ...dear }]);
      expect(first).toMatchObject({ code: 0, problems: [] });
      expect(first.requests[0]).toContain("task: Cap retries");
      expect(repo.returned()).toMatchObject({
        record: { ...keys, "spent-usd": two, ended: "done" },
        done: { text: "> 1. Met." },
      });
      expect(repo.show("retry.ts")).toBe("capped");

      expect(
        await runWith(repo, [
          { ...work, run: "echo more > retry.ts" },
          { ...work, run: "true" },
        ]),
      ).toMatchObject({ code: 1 });
      expect(repo.returned().record).toMatchObject({ "spent-usd": 2 * two, ended: "cap-usd" });
      expect(repo.show("retry.ts")).toBe("more");
      expect(await runWith(repo, [])).toMatchObject({ code: 1, started: false, requests: [] });
    });

    test("is stopped at the wall, with its work and its spend kept", async () => {
      const repo = ordered({ ...keys, wall: "1h" });
      expect(await runWith(repo, [work, { ...work, run: "touch late; sleep 60" }], [], onLateClock)).toMatchObject({
        code: 1,
      });
      expect(repo.returned().record).toMatchObject({ "spent-usd": two, ended: "wall" });
      expect(repo.show("retry.ts")).toBe("capped");
    });

    test("has failed when it was denied and changed nothing", async () => {
      expect(await runWith(ordered(keys), [{ run: denied }, { say: "I could not." }])).toMatchObject({
        code: 1,
        return: { record: { ended: "failed" } },
        problems: [{ next: expect.stringContaining(allow) }],
      });
    });

    test("has failed when the API refuses", async () => {
      expect(await runWith(ordered(keys), [{ status: 400 }])).toMatchObject({
        code: 1,
        problems: [{ message: expect.stringContaining("The mock refuses") }],
      });
    });
  });

  test("Claude Code takes wider rights from arguments, writes its return, and leaves no job and reads no file outside", async () => {
    const secret = join(scratch(), "secret.txt");
    writeFileSync(secret, "not for the model");
    const repo = ordered({ ...CLAUDE, model: "sonnet" }, { body: `\nSee @${secret}\n` });
    const content = "# RETURN\n\n- order-was-wrong: 41 tests\n\n## Definition of done\n\n1. Met.\n";
    const answers = [
      { run: "nohup sleep 60 > /dev/null 2>&1 & echo $! > job" },
      { write: { path: join(repo.root, RETURN), content } },
      { say: "Bye." },
    ];
    const { code, requests } = await runWith(repo, answers, ["--", "--allowedTools", "Bash"]);
    expect([code, isRunning(join(repo.root, "job"))]).toEqual([0, false]);
    expect(requests.join()).not.toContain("not for the model");
    expect(repo.returned()).toMatchObject({
      record: { model: "sonnet", "order-was-wrong": "41 tests" },
      done: { text: "1. Met." },
    });
  });

  test("Codex runs a model of unknown price only unmetered, and its spend is absent", async () => {
    const repo = ordered(CODEX);
    const args = ["--", "--model", "unheard-of", "--sandbox", "read-only"];
    expect(await runWith(repo, [], args)).toMatchObject({ code: 2, requests: [] });
    expect(await runWith(repo, [{ say: "Bye." }], ["--unmetered", ...args])).toMatchObject({ code: 0 });
    expect(repo.returned().record).toEqual({
      ...CODEX,
      order: repo.blob,
      model: "unheard-of",
      elapsed: expect.anything(),
      ended: "done",
    });
  });

  test("the stop hook hands a refusal back to Claude Code once, and lets other work end", async () => {
    const example = (name) => readFileSync(new URL(`../../docs/examples/${name}`, import.meta.url));
    const files = {
      ".claude/settings.json": example("claude-settings.json"),
      ".claude/stop-hook.sh": example("stop-hook.sh"),
    };
    const repo = ordered({ ...CLAUDE, review: "named" }, { files });
    const bye = { say: "Bye." };
    expect((await runWith(repo, [bye, bye])).requests).toHaveLength(1);
    const { requests } = await runWith(repo, [{ run: `rm ${ORDER}` }, bye, bye, bye]);
    expect(requests.map((request) => request.includes("order-missing"))).toEqual([false, false, true]);
  });
});

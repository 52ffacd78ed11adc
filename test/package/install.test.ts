import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { startServe } from "../../stand-in/serve-process.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { folder, repository } from "../support/clone.ts";
import { order } from "../support/order.ts";
import { runNode, scratch } from "../support/run.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MINUTES = 60_000;

const CONSUMER = `
import { decide, DEFAULT_POLICY, GITHUB, parseOrder, parsePolicy, settle, type Decision, type Facts, type FactSource } from "ordergate";

const tip = (branch: string) => ({ branch, oid: "a".repeat(40) });
const lists = { commits: [], changes: [], reviews: [], headRewrites: [], baseRewrites: [], retargets: [], overflowing: [] };
const facts: Facts = {
  conventions: GITHUB,
  repository: { name: "widgets", defaultBranch: "main" },
  policy: { source: "file", policy: parsePolicy("title: sync").policy ?? DEFAULT_POLICY },
  pull: { fromFork: false, head: tip("fix"), base: tip("main"), changeCount: 0, ...lists },
  answers: {},
};
const source: FactSource = { answer: async (questions) => questions.map(() => ({ known: null })) };
const decision: Decision = await settle(facts, source);
const cap: number | undefined = parseOrder("# ORDER\\n- cap-usd: 4").record["cap-usd"];
// @ts-expect-error The types are real ones.
const wrong: number = decide(facts).decision.state;
console.log(cap, wrong, decision.refusals[0]?.code);
`;

const npm = (cwd, ...args) => promisify(execFile)("npm", args, { cwd });

/** A repository of the present source, with nothing built. */
function release() {
  const copy = folder(scratch());
  const listed = folder(ROOT).git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const path of listed.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, path), join(copy.root, path));
  copy.git("init", "-q", "-b", "main");
  copy.commit();
  symlinkSync(join(ROOT, "node_modules"), join(copy.root, "node_modules"));
  return copy.root;
}

// It installs from the registry, which the usual test run does without.
(process.env.ORDERGATE_TEST_PACKAGE === "1" ? describe : describe.skip)("the package", () => {
  let source;
  beforeAll(() => void (source = release()));

  describe.each([
    [
      "npm pack",
      async (into) => join(into, (await npm(source, "pack", "--silent", "--pack-destination", into)).stdout.trim()),
    ],
    ["a git URL", () => `git+${pathToFileURL(source)}`],
  ])("installed from %s", (_, specify) => {
    let project, command;
    beforeAll(async () => {
      project = folder(scratch());
      project.write({ "package.json": '{ "private": true, "type": "module" }' });
      await npm(project.root, "install", "--no-audit", "--no-fund", "--prefer-offline", await specify(scratch()));
      command = join(project.root, "node_modules/.bin/ordergate");
    }, 5 * MINUTES);

    test("holds no sources or tests", () => {
      const names = readdirSync(join(project.root, "node_modules/ordergate"));
      expect(names).toEqual(expect.arrayContaining(["LICENSE", "app.yml", "lib", "policy.schema.json"]));
      expect(names.filter((name) => ["src", "test", "stand-in", "dist"].includes(name))).toEqual([]);
    });

    test("runs parse", async () => {
      project.write({ "order.md": order() });
      const { stdout } = await promisify(execFile)(command, ["parse", "order.md", "--json"], { cwd: project.root });
      expect(JSON.parse(stdout).record.task).toBe("Cap retries");
    });

    test("runs check", async () => {
      const repo = repository({ ".github/ordergate.yml": "review:\n  minimum: 1\n" });
      repo.commit({ ".orders/fix/retry.md": order() });
      expect(await runNode(command, ["check"], { cwd: repo.root })).toMatchObject({ code: 3, stderr: "" });
    });

    test("runs serve", async () => {
      const github = new StandIn();
      await github.listen();
      const repo = github.createRepo("acme/widgets");
      const app = await startServe(github, { cli: command });
      try {
        const pull = repo.open("fix/retry", { files: { ".orders/fix/retry.md": order() } });
        expect(await github.until(() => pull.check(), 30_000)).toMatchObject({ conclusion: "action_required" });
      } finally {
        await app.stop();
        await github.close();
      }
    });

    test(
      "serves a typed consumer",
      async () => {
        project.write({ "consumer.ts": CONSUMER });
        const options = ["--strict", "--module", "nodenext", "--target", "es2022", "consumer.ts"];
        const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
        expect(await runNode(tsc, options, { cwd: project.root })).toMatchObject({ code: 0, stdout: "" });
        expect(await runNode("consumer.js", [], { cwd: project.root })).toMatchObject({
          stdout: "4 refused order-missing\n",
        });
      },
      MINUTES,
    );
  });
});

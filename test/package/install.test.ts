import { execFile, spawn } from "node:child_process";
import { createHmac, generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { folder, order, repository } from "../support/clone.ts";
import { runNode, scratch } from "../support/run.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MINUTES = 60_000;

const CONSUMER = `
import { decide, DEFAULT_POLICY, parseOrder, parsePolicy, settle, type Decision, type Facts, type FactSource } from "ordergate";

const tip = (branch: string) => ({ branch, oid: "a".repeat(40) });
const lists = { commits: [], changes: [], reviews: [], headRewrites: [], baseRewrites: [], retargets: [], overflowing: [] };
const facts: Facts = {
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

/** A repository of the present source with a fresh `dist`, as a release would have. */
async function release() {
  const copy = folder(scratch());
  const listed = folder(ROOT).git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const path of listed.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, path), join(copy.root, path));
  symlinkSync(join(ROOT, "node_modules"), join(copy.root, "node_modules"));
  await npm(copy.root, "run", "bundle");
  rmSync(join(copy.root, "node_modules"));
  copy.git("init", "-q", "-b", "main");
  copy.commit();
  return copy.root;
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

// It installs from the registry, which the usual test run does without.
(process.env.ORDERGATE_TEST_PACKAGE === "1" ? describe : describe.skip)("the package", () => {
  let source;
  beforeAll(async () => void (source = await release()), 5 * MINUTES);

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
      expect(names).toEqual(expect.arrayContaining(["LICENSE", "app.yml", "dist", "policy.schema.json"]));
      expect(names.filter((name) => ["src", "test", "stand-in"].includes(name))).toEqual([]);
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

    test(
      "runs serve",
      async () => {
        const github = createServer((_, response) =>
          response.writeHead(200, { "content-type": "application/json" }).end("[]"),
        );
        const port = await freePort();
        const env = {
          APP_ID: "1",
          PRIVATE_KEY: generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
            type: "pkcs1",
            format: "pem",
          }),
          WEBHOOK_SECRET: "a-secret-long-enough-to-be-real",
          HOST: "127.0.0.1",
          PORT: String(port),
          GHE_HOST: `127.0.0.1:${await listen(github)}`,
          GHE_PROTOCOL: "http",
        };
        const child = spawn(process.execPath, [command, "serve"], {
          cwd: project.root,
          env,
          stdio: ["ignore", "ignore", "inherit"],
        });
        const closed = once(child, "close");
        const headers = { "content-type": "application/json", "x-github-event": "ping", "x-github-delivery": "1" };
        const signature = `sha256=${createHmac("sha256", env.WEBHOOK_SECRET).update("{}").digest("hex")}`;
        const ping = { method: "POST", headers: { ...headers, "x-hub-signature-256": signature }, body: "{}" };
        try {
          let response;
          while (!response && child.exitCode === null) {
            response = await fetch(`http://127.0.0.1:${port}/api/github/webhooks`, ping).catch(() => sleep(100));
          }
          expect(response?.ok).toBe(true);
        } finally {
          child.kill();
          await closed;
          github.close();
        }
      },
      MINUTES,
    );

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

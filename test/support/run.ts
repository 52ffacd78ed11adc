import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "@jest/globals";

export const CLI = join(process.env.ORDERGATE_TEST_BUNDLE, "cli.js");
export const ACTION = join(process.env.ORDERGATE_TEST_BUNDLE, "action", "index.js");

export const NODES = [process.execPath, process.env.ORDERGATE_TEST_NODE_24 ?? []].flat();

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "ordergate-test-")));
afterAll(() => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder, removed when the test file ends. */
export const scratch = () => mkdtempSync(join(scratchRoot, "d"));

/** An environment with none of the developer's tokens, proxies or git settings. */
function bare(env) {
  const all = Object.entries({ PATH: process.env.PATH, HOME: scratchRoot, GIT_CONFIG_NOSYSTEM: "1", ...env });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** Runs a script in a process of its own. Resolves to its exit code and output. */
export function runNode(script, args, { cwd = scratchRoot, env = {}, input = "", node = process.execPath } = {}) {
  const child = spawn(node, [script, ...args], {
    cwd,
    env: bare(env),
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
}

const COMMAND_PROCESS = fileURLToPath(new URL("command-process.js", import.meta.url));
const idle = [];
afterAll(() => idle.splice(0).forEach((child) => child.kill()));

/**
 * Runs the built command, in a process that earlier command lines of this test file have warmed. With `input`, `node`
 * or `fresh` it gets a process of its own, as a test of its start, its streams or its end needs.
 */
export async function ordergate(args, options = {}) {
  const { cwd = scratchRoot, env, input, node, fresh } = options;
  if (input !== undefined || node || fresh) return runNode(CLI, args, options);
  const child =
    idle.pop() ??
    fork(COMMAND_PROCESS, [CLI], { env: bare(), execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const done = new AbortController();
  child.send({ args, cwd, env: bare(env) });
  const [result] = await Promise.race(["message", "exit"].map((event) => once(child, event, done)));
  done.abort();
  if (!child.connected) throw new Error(`ordergate ${args.join(" ")} crashed. Run it with { fresh: true } to see why.`);
  idle.push(child);
  return result;
}

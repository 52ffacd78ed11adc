import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "@jest/globals";

export const CLI = join(process.env.ORDERGATE_TEST_BUNDLE, "cli.js");
export const ACTION = join(process.env.ORDERGATE_TEST_BUNDLE, "action", "index.js");

export const NODES = [process.execPath, process.env.ORDERGATE_TEST_NODE_24 ?? []].flat();

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "ordergate-test-")));
afterAll(() => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder, removed when the test file ends. */
export const scratch = () => mkdtempSync(join(scratchRoot, "d"));

/** Runs a script with none of the developer's tokens, proxies or git settings. Resolves to its exit code and output. */
export function runNode(script, args, { cwd = scratchRoot, env = {}, input = "", node = process.execPath } = {}) {
  const child = spawn(node, [script, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: scratchRoot, GIT_CONFIG_NOSYSTEM: "1", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ code, ...output }));
  });
}

export const ordergate = (args, options) => runNode(CLI, args, options);

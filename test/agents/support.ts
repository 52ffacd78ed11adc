import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEach } from "@jest/globals";
import { parseReturn } from "../../src/order/parse-return.ts";
import { startModelApi } from "../../stand-in/model-api.ts";
import { repository } from "../support/clone.ts";
import { order } from "../support/order.ts";
import { CLI, ordergate, runNode, scratch } from "../support/run.ts";

export const ORDER = ".orders/fix/retry.md";
export const RETURN = ".orders/fix/retry.return.md";

export const IDENTITY = {
  GIT_AUTHOR_NAME: "Cora",
  GIT_AUTHOR_EMAIL: "cora@example.com",
  GIT_COMMITTER_NAME: "Cora",
  GIT_COMMITTER_EMAIL: "cora@example.com",
};

const TOOLS = ["git", "sh", "bash", "cat", "grep", "env", "sleep", "touch", "rm", "ln", "mkdir", "nohup", "chmod"];

/** A PATH with a few tools and this build's command, on which no agent of the developer's can be found. */
export const BIN = join(scratch(), "bin");
mkdirSync(BIN);
symlinkSync(process.execPath, join(BIN, "node"));
execFileSync("sh", ["-c", `for tool in ${TOOLS.join(" ")}; do ln -s "$(command -v $tool)" "$0/$tool"; done`, BIN]);
writeFileSync(join(BIN, "ordergate"), `#!/bin/sh\nexec node "${CLI}" "$@"\n`, { mode: 0o755 });

export const FLAGS = ["--task", "Cap retries", "--review", "named", "--cap-usd", "4", "--wall", "1h"];

/** A start of the command in which an agent reaches a wall of an hour with `touch late`. */
export const onLateClock = (args, options) =>
  runNode(fileURLToPath(new URL("late-clock.js", import.meta.url)), [CLI, ...args], options);

/** Gives the command's JSON, with its exit code and standard error. */
export async function json(cwd, args, env = {}, start = ordergate) {
  const { code, stdout, stderr } = await start(["--json", ...args], { cwd, env: { PATH: BIN, ...IDENTITY, ...env } });
  return { code, stderr, ...JSON.parse(stdout) };
}

/** The folder that holds the makers' own `claude` and `codex`. */
export const AGENTS = process.env.ORDERGATE_TEST_AGENTS;

const apis = [];
afterEach(() => Promise.all(apis.splice(0).map((api) => api.close())));

/** A model that gives these answers until the test ends, and the environment in which the makers' agents ask it. */
export async function mockModel(answers) {
  const api = await startModelApi(answers);
  apis.push(api);
  return { ...api, env: { ...api.env(scratch()), PATH: AGENTS + delimiter + BIN, SHELL: join(BIN, "bash") } };
}

/** A worktree with a committed order. */
export function ordered(keys = {}, { files, path = ORDER, body = "" } = {}) {
  const repo = repository(files);
  repo.commit({ [path]: order(keys) + body });
  const run = (args, env, start) => json(repo.root, ["run", ...args], env, start);
  const show = (file) => repo.git("show", `HEAD:${file}`);
  return { ...repo, run, show, blob: repo.git("rev-parse", `HEAD:${path}`), returned: () => parseReturn(show(RETURN)) };
}

/** Whether the process whose id a file holds is running. One that only waits to be collected is not. */
export function isRunning(file) {
  const pid = readFileSync(file, "utf8").trim();
  try {
    return !execFileSync("ps", ["-o", "state=", "-p", pid], { encoding: "utf8" }).includes("Z");
  } catch (error) {
    if (error.status !== 1) throw error;
    return false;
  }
}

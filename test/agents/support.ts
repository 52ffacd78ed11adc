import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseReturn } from "../../src/order/parse-return.ts";
import { repository } from "../support/clone.ts";
import { order } from "../support/order.ts";
import { CLI, ordergate, scratch } from "../support/run.ts";

export const ORDER = ".orders/fix/retry.md";
export const RETURN = ".orders/fix/retry.return.md";

export const IDENTITY = {
  GIT_AUTHOR_NAME: "Cora",
  GIT_AUTHOR_EMAIL: "cora@example.com",
  GIT_COMMITTER_NAME: "Cora",
  GIT_COMMITTER_EMAIL: "cora@example.com",
};

const TOOLS = ["git", "sh", "bash", "cat", "grep", "env", "sleep", "touch", "rm", "ln", "mkdir", "nohup"];

/** A PATH with a few tools and this build's command, on which no agent of the developer's can be found. */
export const BIN = join(scratch(), "bin");
mkdirSync(BIN);
symlinkSync(process.execPath, join(BIN, "node"));
execFileSync("sh", ["-c", `for tool in ${TOOLS.join(" ")}; do ln -s "$(command -v $tool)" "$0/$tool"; done`, BIN]);
writeFileSync(join(BIN, "ordergate"), `#!/bin/sh\nexec node "${CLI}" "$@"\n`, { mode: 0o755 });

/** A worktree with a committed order. `run` gives the command's JSON, with its exit code and standard error. */
export function ordered(keys = {}, { files, path = ORDER, body = "" } = {}) {
  const repo = repository(files);
  repo.commit({ [path]: order(keys) + body });
  async function run(args, env = {}) {
    const options = { cwd: repo.root, env: { PATH: BIN, ...IDENTITY, ...env } };
    const { code, stdout, stderr } = await ordergate(["run", "--json", ...args], options);
    return { code, stderr, ...JSON.parse(stdout) };
  }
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

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ordergate, scratch } from "./run.ts";

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: "1",
  // Each commit would start one more process.
  GIT_CONFIG_PARAMETERS: "'maintenance.auto=false'",
  GIT_AUTHOR_NAME: "Agent",
  GIT_AUTHOR_EMAIL: "agent@example.com",
  GIT_COMMITTER_NAME: "Agent",
  GIT_COMMITTER_EMAIL: "agent@example.com",
};

/** Drives git and the command in a folder. */
export function folder(root) {
  const git = (...args) =>
    execFileSync("git", args, { cwd: root, env: GIT_ENV, encoding: "utf8", stdio: "pipe" }).trim();
  function write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  }
  function commit(files = {}) {
    write(files);
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", "Work");
    return git("rev-parse", "HEAD");
  }
  const run = (...args) => ordergate(args, { cwd: root });
  async function json(...args) {
    const { code, stdout } = await run(...args, "--json");
    return { code, ...JSON.parse(stdout) };
  }
  return { root, git, write, commit, run, json };
}

/** By their files. A copy of one takes no process. */
const originals = new Map();

function makeOriginal(files) {
  const repo = folder(scratch());
  repo.git("init", "-q", "-b", "main", "--template=");
  mkdirSync(join(repo.root, ".git/hooks"));
  const fork = repo.commit({ "README.md": "Widgets\n", ...files });
  repo.git("switch", "-q", "-c", "fix/retry");
  return { root: repo.root, fork };
}

/** A repository named `widgets`, with `files` on `main`, checked out on `fix/retry`. */
export function repository(files = {}) {
  const key = JSON.stringify(files);
  if (!originals.has(key)) originals.set(key, makeOriginal(files));
  const { root, fork } = originals.get(key);
  const copy = join(scratch(), "widgets");
  cpSync(root, copy, { recursive: true });
  return { ...folder(copy), fork };
}

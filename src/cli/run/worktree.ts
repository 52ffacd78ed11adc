import { randomUUID } from "node:crypto";
import { copyFile, rm, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withoutForgeTokens } from "../../agents/supervise.ts";
import { runGit, tryGit } from "../../forges/git/run-git.ts";
import { Failure } from "../../model/failure.ts";
import { NO_HOOKS } from "../push-branch.ts";
import { changedKeys, overriding, powerfulSettings, type GitSettings } from "./git-settings.ts";
import { openLedger, type Ledger } from "./ledger.ts";

const GITLINK = "160000";

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The worktree in which an agent runs. Git runs no hook here and no filter but the user's own, and that gets no token. */
export class Worktree {
  readonly folder: string;
  /** Where git's files are, as found before the agent could point `.git` elsewhere. */
  readonly location: { GIT_DIR: string; GIT_WORK_TREE: string };

  #settings: GitSettings = new Map();
  #overrides: NodeJS.ProcessEnv = {};

  private constructor(folder: string, gitFolder: string) {
    this.folder = folder;
    this.location = { GIT_DIR: gitFolder, GIT_WORK_TREE: folder };
  }

  /** Holds the worktree for the length of `work`, since two runs would each take all that is left of the ceilings. */
  static async hold<T>(folder: string, work: (worktree: Worktree) => Promise<T>): Promise<T> {
    const [gitFolder, ...identities] = await Promise.all([
      runGit(folder, ["rev-parse", "--absolute-git-dir"]),
      ...["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"].map((name) => tryGit(folder, ["var", name])),
    ]);
    if (identities.some(({ code }) => code !== 0)) {
      throw new Failure(
        "Git doesn't know who you are, so it could not commit the work.",
        "set user.name and user.email with `git config`.",
      );
    }
    const worktree = new Worktree(folder, gitFolder.replace(/\n$/, ""));
    worktree.#settings = await worktree.#readSettings();
    const lock = worktree.#inGitFolder("ordergate-run.pid");
    const holder = Number(await readFile(lock, "utf8").catch(() => 0));
    if (isAlive(holder)) {
      throw new Failure(
        `Process ${holder} is running an agent in this worktree.`,
        `wait for it. If it is no run, delete ${lock}.`,
      );
    }
    if (holder) await rm(lock, { force: true });
    await writeFile(lock, String(process.pid), { flag: "wx" });
    try {
      return await work(worktree);
    } finally {
      await rm(lock, { force: true });
    }
  }

  #inGitFolder(name: string): string {
    return join(this.location.GIT_DIR, name);
  }

  #where(more?: NodeJS.ProcessEnv): { folder: string; env: NodeJS.ProcessEnv } {
    return {
      folder: this.folder,
      env: { ...withoutForgeTokens(process.env), ...this.location, ...this.#overrides, ...more },
    };
  }

  async git(args: string[], env?: NodeJS.ProcessEnv, input?: string): Promise<string> {
    return (await runGit(this.#where(env), [...NO_HOOKS, "--literal-pathspecs", ...args], input)).trim();
  }

  ledger(order: string): Ledger {
    return openLedger(this.#inGitFolder(`ordergate-used-${order}.json`));
  }

  async #readSettings(): Promise<GitSettings> {
    return powerfulSettings(
      await runGit({ folder: this.folder, env: { ...process.env, ...this.location } }, ["config", "--list", "-z"]),
    );
  }

  /** Keeps git from heeding the settings that have changed since the worktree was taken, and names them. */
  async distrustChanges(): Promise<string[]> {
    const [settings, found] = await Promise.all([
      this.#readSettings(),
      tryGit(this.folder, ["rev-parse", "--absolute-git-dir"]),
    ]);
    const keys = changedKeys(this.#settings, settings);
    const local = keys.filter((key) => /^(?:filter|hook|lfs)\./.test(key));
    this.#overrides = overriding(
      local.map((key) => [key, this.#settings.get(key)?.at(-1) ?? ""]),
      process.env,
    );
    return found.stdout.toString() === `${this.location.GIT_DIR}\n` ? keys : [".git", ...keys];
  }

  /** The object that a name stands for, if there is one. */
  resolve(name: string): Promise<string | undefined> {
    return this.git(["rev-parse", "--verify", "--quiet", name]).catch(() => undefined);
  }

  /**
   * The tree of all that is on disk. `exact` is in it as given, whatever would ignore or convert it. `skipped` is git's word on
   * what it could not add.
   */
  async snapshot(exact?: { path: string; text: string }): Promise<{ tree: string; skipped?: string }> {
    const env = { GIT_INDEX_FILE: this.#inGitFolder(`ordergate-${randomUUID()}.index`) };
    await copyFile(this.#inGitFolder("index"), env.GIT_INDEX_FILE).catch(() => this.git(["read-tree", "HEAD"], env));
    try {
      await this.#passOverRepositories(env);
      const add = ["-c", "core.safecrlf=false", "add", "--sparse", "--all", "--ignore-errors"];
      const skipped = await this.git(add, env).then(
        () => undefined,
        (error: Error) => error.message,
      );
      if (exact) {
        const blob = await this.git(["hash-object", "-w", "--no-filters", "--stdin"], env, exact.text);
        await this.git(["update-index", "--add", "--replace", "--cacheinfo", "100644", blob, exact.path], env);
      }
      return { tree: await this.git(["write-tree"], env), skipped };
    } finally {
      await rm(env.GIT_INDEX_FILE, { force: true });
    }
  }

  /** Takes the heads of nested repositories. `git add` would look inside each, under that one's own settings. */
  async #passOverRepositories(env: NodeJS.ProcessEnv): Promise<void> {
    const nested = async (): Promise<string> =>
      (await this.git(["ls-files", "--stage", "-z"], env))
        .split("\0")
        .map((entry) => (entry.startsWith(GITLINK) ? `${entry.slice(entry.indexOf("\t") + 1)}\0` : ""))
        .join("");
    const paths = await nested();
    if (!paths) return;
    await this.git(["update-index", "--remove", "-z", "--stdin"], env, paths);
    await this.git(["update-index", "--assume-unchanged", "-z", "--stdin"], env, await nested());
  }

  /** What the second tree adds, changes or lacks. `blob` is absent for a path that is no file in it. */
  async changes(from: string, to: string): Promise<{ path: string; blob?: string; isRepository: boolean }[]> {
    const raw = await this.git(["diff-tree", "-r", "-z", "--no-abbrev", from, to]);
    return Array.from(raw.matchAll(/:(\d+) (\d+) \w+ (\w+) \w\0([^\0]+)\0/g), ([, was, mode = "", oid, path = ""]) => ({
      path,
      blob: /^1[02]/.test(mode) ? oid : undefined,
      isRepository: mode === GITLINK && was !== GITLINK,
    }));
  }

  /** The commits that the run's own follows: wherever the agent has left HEAD and the branch, and `start`, should it have dropped that. */
  async tips(branch: string, start: string): Promise<string[]> {
    const found = await Promise.all([`refs/heads/${branch}`, "HEAD", "MERGE_HEAD"].map((name) => this.resolve(name)));
    const all = [...new Set([...found.filter((oid) => oid !== undefined), start])];
    const independent = all.length === 1 ? start : await this.git(["merge-base", "--independent", ...all]);
    return all.filter((oid) => independent.includes(oid));
  }

  /** Makes an unsigned commit the branch's tip, and leaves the worktree on it, with no merge or rebase under way. */
  async commit(branch: string, tree: string, parents: string[], paragraphs: string[]): Promise<string> {
    const ref = `refs/heads/${branch}`;
    const options = [...parents.flatMap((parent) => ["-p", parent]), ...paragraphs.flatMap((text) => ["-m", text])];
    const commit = await this.git(["commit-tree", "--no-gpg-sign", ...options, tree]);
    // A git that was killed with the agent leaves its locks.
    const locks = await this.git([
      "rev-parse",
      ...["index", "HEAD", ref].flatMap((name) => ["--git-path", `${name}.lock`]),
    ]);
    await Promise.all(locks.split("\n").map((lock) => rm(lock, { force: true })));
    await this.git(["update-ref", "-m", "ordergate run", ref, commit]);
    await this.git(["symbolic-ref", "HEAD", ref]);
    await this.git(["rebase", "--quit"]).catch(() => undefined);
    await this.git(["reset", "--quiet", "--no-recurse-submodules"]);
    return commit;
  }
}

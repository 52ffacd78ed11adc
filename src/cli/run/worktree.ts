import { existsSync, realpathSync } from "node:fs";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { delimiter, dirname, isAbsolute, join, sep } from "node:path";
import { withoutForgeTokens } from "../../agents/supervise.ts";
import { Failure } from "../../model/failure.ts";
import { askGit, git, stageText, withIndex, type Place } from "../git.ts";

const GITLINK = "160000";

/** The settings with which git starts a program, or sends a push elsewhere. */
const POWERFUL =
  /^(?:(?:filter|hook|credential|url|http|protocol|lfs\.(?:extension|customtransfer))\.|core\.(?:fsmonitor|sshcommand|askpass|gitproxy|alternaterefscommand)$|remote\..*\.(?:url|pushurl|receivepack|uploadpack|proxy|vcs)$)/s;

/** A PATH less its folders in the worktree that holds `cwd`, such as the one that npx adds. An agent can put a `git` there. */
export function pathOutside(cwd: string, path: string): string {
  let top = cwd;
  while (!existsSync(join(top, ".git"))) {
    if (dirname(top) === top) return path;
    top = dirname(top);
  }
  const isInside = (folder: string): boolean => (folder + sep).startsWith(top + sep);
  const leadsInside = (folder: string): boolean => existsSync(folder) && isInside(realpathSync(folder));
  return path
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !isInside(folder) && !leadsInside(folder))
    .join(delimiter);
}

/** Holds a worktree for the length of `work`, since two runs would each take all that is left of the ceilings. */
export async function holdWorktree<T>(folder: string, work: (worktree: Worktree) => Promise<T>): Promise<T> {
  const [gitFolder, settings, ...identities] = await Promise.all([
    git({ folder }, ["rev-parse", "--absolute-git-dir"]),
    powerfulSettings({ folder }),
    ...["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"].map((name) => askGit({ folder }, ["var", name])),
  ]);
  if (identities.includes(undefined)) {
    const next = "set user.name and user.email with `git config`.";
    throw new Failure("Git doesn't know who you are, so it could not commit the work.", next);
  }
  const lock = join(gitFolder, "ordergate-run.pid");
  const holder = await readFile(lock, "utf8").then(Number, () => undefined);
  if (holder && isAlive(holder)) {
    const next = `wait for it. If it is no run, delete ${lock}.`;
    throw new Failure(`Process ${holder} is running an agent in this worktree.`, next);
  }
  if (holder !== undefined) await rm(lock, { force: true });
  await writeFile(lock, String(process.pid), { flag: "wx" });
  try {
    return await work(new Worktree(folder, gitFolder, settings));
  } finally {
    await rm(lock, { force: true });
  }
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** By key, each with all its values. */
type Settings = Map<string, string[]>;

async function powerfulSettings(place: Place): Promise<Settings> {
  const settings: Settings = new Map();
  for (const entry of (await git(place, ["config", "--list", "-z"])).split("\0")) {
    const [key = "", ...lines] = entry.split("\n");
    if (POWERFUL.test(key)) settings.set(key, [...(settings.get(key) ?? []), lines.join("\n") || "true"]);
  }
  return settings;
}

/** Where git runs around an agent: with no filter but the user's own, and with no token for that. */
export class Worktree implements Place {
  readonly folder: string;
  /** Where git's files are, as found before the agent could point `.git` elsewhere. */
  readonly location: { GIT_DIR: string; GIT_WORK_TREE: string };
  readonly env: NodeJS.ProcessEnv;
  readonly #settings: Settings;

  constructor(folder: string, gitFolder: string, settings: Settings) {
    this.folder = folder;
    this.location = { GIT_DIR: gitFolder, GIT_WORK_TREE: folder };
    this.env = { ...withoutForgeTokens(process.env), ...this.location };
    this.#settings = settings;
  }

  /** Keeps git from heeding the settings that have changed since the worktree was taken, and names them. */
  async distrustChanges(): Promise<string[]> {
    const before = this.#settings;
    const [after, gitFolder] = await Promise.all([
      powerfulSettings({ folder: this.folder, env: { ...process.env, ...this.location } }),
      askGit({ folder: this.folder }, ["rev-parse", "--absolute-git-dir"]),
    ]);
    // Nothing is pushed to a remote that is new, and other work in the clone may add one.
    const isNewRemote = (key: string): boolean => key.startsWith("remote.") && !before.has(key.replace(/\w+$/, "url"));
    const changed = [...new Set([...before.keys(), ...after.keys()])]
      .filter((key) => before.get(key)?.join("\0") !== after.get(key)?.join("\0") && !isNewRemote(key))
      .sort();
    // These go in the environment, after the user's own, since with `-c` a key could hold no `=`.
    let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    for (const key of changed.filter((each) => /^(?:filter|hook|lfs)\./.test(each))) {
      this.env[`GIT_CONFIG_KEY_${count}`] = key;
      this.env[`GIT_CONFIG_VALUE_${count}`] = before.get(key)?.at(-1) ?? "";
      this.env.GIT_CONFIG_COUNT = String(++count);
    }
    return gitFolder === this.location.GIT_DIR ? changed : [".git", ...changed];
  }

  /** The object that a name stands for, if there is one. */
  resolve(name: string): Promise<string | undefined> {
    return askGit(this, ["rev-parse", "--verify", "--quiet", name]);
  }

  /** The tree of all that is on disk, with `exact` in it as given. `skipped` is git's word on what it could not add. */
  snapshot(exact?: { path: string; text: string }): Promise<{ tree: string; skipped?: string }> {
    return withIndex(this, async (index, file) => {
      // Git tells by the index's own time which files may have changed in the second that they were added.
      await cp(join(this.location.GIT_DIR, "index"), file, { preserveTimestamps: true, dereference: true }).catch(() =>
        git(index, ["read-tree", "HEAD"]),
      );
      await passOverRepositories(index);
      const skipped = await git(index, [
        "-c",
        "core.safecrlf=false",
        "add",
        "--sparse",
        "--all",
        "--ignore-errors",
      ]).then(
        () => undefined,
        (error: Error) => error.message,
      );
      if (exact) await stageText(index, exact.path, exact.text, ["--replace"]);
      return { tree: await git(index, ["write-tree"]), skipped };
    });
  }

  /** What the second tree adds, changes or lacks. `blob` is absent for a path that is no file in it. */
  async changes(from: string, to: string): Promise<{ path: string; blob?: string; isRepository: boolean }[]> {
    const raw = await git(this, ["diff-tree", "-r", "-z", "--no-abbrev", from, to]);
    return Array.from(raw.matchAll(/:(\d+) (\d+) \w+ (\w+) \w\0([^\0]+)\0/g), ([, was, mode = "", oid, path = ""]) => ({
      path,
      blob: /^1[02]/.test(mode) ? oid : undefined,
      isRepository: mode === GITLINK && was !== GITLINK,
    }));
  }

  /**
   * Makes an unsigned commit the branch's tip, and leaves the worktree on it, with no merge or rebase under way. It follows
   * wherever the agent has left HEAD and the branch, and `start`, should the agent have dropped that.
   */
  async commit(branch: string, start: string, tree: string, message: string): Promise<string> {
    const ref = `refs/heads/${branch}`;
    const found = await Promise.all([ref, "HEAD", "MERGE_HEAD"].map((name) => this.resolve(name)));
    const tips = [...new Set([...found.filter((oid) => oid !== undefined), start])];
    const independent = tips.length === 1 ? start : await git(this, ["merge-base", "--independent", ...tips]);
    const parents = tips.filter((oid) => independent.includes(oid)).flatMap((oid) => ["-p", oid]);
    const commit = await git(this, ["commit-tree", "--no-gpg-sign", ...parents, tree], message);
    // A git that was killed with the agent leaves its locks.
    const locks = ["index", "HEAD", ref].flatMap((name) => ["--git-path", `${name}.lock`]);
    for (const lock of (await git(this, ["rev-parse", ...locks])).split("\n")) await rm(lock, { force: true });
    await git(this, ["update-ref", "-m", "ordergate run", ref, commit]);
    await git(this, ["symbolic-ref", "HEAD", ref]);
    await askGit(this, ["rebase", "--quit"]);
    await git(this, ["reset", "--quiet", "--no-recurse-submodules"]);
    return commit;
  }
}

/** Takes the heads of nested repositories. `git add` would look inside each, under that one's own settings. */
async function passOverRepositories(index: Place): Promise<void> {
  for (const flag of ["--remove", "--assume-unchanged"]) {
    const entries = (await git(index, ["ls-files", "--stage", "-z"])).split("\0");
    const paths = entries.filter((entry) => entry.startsWith(GITLINK)).map((entry) => entry.replace(/^.*?\t/, ""));
    if (paths.length === 0) return;
    await git(index, ["update-index", flag, "-z", "--stdin"], `${paths.join("\0")}\0`);
  }
}

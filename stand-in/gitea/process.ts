import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chown, copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freePort } from "../free-port.ts";

/** Every account's. The server listens on loopback alone, and is thrown away. */
export const GITEA_PASSWORD = "throwaway-password";
export const GITEA_ADMIN = "site-admin";

/** Gitea refuses to run as root. */
const NOBODY = 65534;
const START_MS = 30_000;
const DATABASE = "gitea.db";

export interface GiteaProcess {
  /** With its sub-path, and no slash at the end. */
  url: string;
  /** Holds its settings, database, log and repositories. */
  folder: string;
  stop(): Promise<void>;
}

export interface GiteaOptions {
  /** Such as `/git`. */
  subPath?: string;
  port?: number;
  /** More of `app.ini`. */
  settings?: string;
  /** Spares most of what a push and a new pull request cost. See `quickHook`. */
  quickHooks?: boolean;
  /** From `blankDatabase`. It spares most of the time that a start takes. */
  database?: string;
}

/**
 * Each git hook starts the whole `gitea` program. This starts it only where it has work to do: it does nothing for
 * Gitea's own pushes, and as `update` it only guards `refs/pull/`.
 */
const quickHook = (folder: string): string => `#!/bin/sh
[ "$GITEA_INTERNAL_PUSH" = true ] && exit 0
case "\${0##*/} $1" in "update refs/heads/"*) exit 0 ;; esac
GOGC=off exec gitea --config "${folder}/app.ini" hook "\${0##*/}" "$@"
`;

async function writeQuickHooks(folder: string): Promise<string> {
  const hooks = join(folder, "hooks");
  await mkdir(hooks);
  for (const name of ["pre-receive", "update", "post-receive", "proc-receive"])
    await writeFile(join(hooks, name), quickHook(folder), { mode: 0o755 });
  return `[git.config]\ncore.hooksPath = ${hooks}\n`;
}

function settingsFor(folder: string, url: string, more: string): string {
  return `WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${new URL(url).port}
ROOT_URL = ${url}/
LOCAL_ROOT_URL = ${url}/
USE_SUB_URL_PATH = true
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${join(folder, DATABASE)}
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1$32
SUCCESSFUL_TOKENS_CACHE_SIZE = 1000
[webhook]
ALLOWED_HOST_LIST = loopback
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
[log]
MODE = file
LEVEL = warn
ROOT_PATH = ${folder}
${more}`;
}

export function hasGitea(): boolean {
  return spawnSync("gitea", ["--version"]).status === 0;
}

/** Makes a server's folder, with its settings and its database. `options` are those to run `gitea` with. */
async function prepare(
  given: GiteaOptions,
): Promise<{ url: string; folder: string; config: string; options: { env: NodeJS.ProcessEnv } }> {
  const { subPath = "", port, settings = "", quickHooks, database } = given;
  const folder = await mkdtemp(join(tmpdir(), "ordergate-gitea-"));
  const url = `http://127.0.0.1:${port ?? (await freePort())}${subPath}`;
  const config = join(folder, "app.ini");
  await writeFile(config, settingsFor(folder, url, (quickHooks ? await writeQuickHooks(folder) : "") + settings));
  if (database) await copyFile(database, join(folder, DATABASE));
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const owned = [folder, config, ...(database ? [join(folder, DATABASE)] : [])];
  if (user) await Promise.all(owned.map((path) => chown(path, user.uid, user.gid)));

  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, HOME: folder, USER: "gitea" } };
  if (!database) {
    const run = (...args: string[]): Promise<unknown> =>
      promisify(execFile)("gitea", ["--config", config, ...args], options);
    await run("migrate");
    const account = ["--username", GITEA_ADMIN, "--password", GITEA_PASSWORD, "--email", `${GITEA_ADMIN}@example.com`];
    await run("admin", "user", "create", "--admin", "--must-change-password=false", ...account);
  }
  return { url, folder, config, options };
}

/** Writes to `file` the database of a server that has the site admin and nothing else. */
export async function blankDatabase(file: string): Promise<void> {
  // With no write-ahead log, all of it is in the one file.
  const { folder } = await prepare({ settings: "[database]\nSQLITE_JOURNAL_MODE = MEMORY\n" });
  await copyFile(join(folder, DATABASE), file);
  await rm(folder, { recursive: true });
}

/** Starts the `gitea` on the path as a new server on loopback, with the site admin `GITEA_ADMIN`. */
export async function startGitea(given: GiteaOptions = {}): Promise<GiteaProcess> {
  const { url, folder, config, options } = await prepare(given);
  const child = spawn("gitea", ["--config", config, "web"], {
    ...options,
    env: { ...options.env, GOGC: "400" },
    stdio: "ignore",
  });
  const orphaned = (): boolean => child.kill("SIGKILL");
  process.once("exit", orphaned);
  const exited = once(child, "exit");
  async function stop(): Promise<void> {
    process.off("exit", orphaned);
    child.kill("SIGKILL");
    await exited;
    // A git that it started may still be writing.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  const deadline = Date.now() + START_MS;
  while (!(await fetch(`${url}/api/healthz`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || Date.now() > deadline) {
      const log = await readFile(join(folder, "gitea.log"), "utf8").catch(() => "");
      await stop();
      throw new Error(`Gitea did not start.\n${log}`);
    }
    await sleep(25);
  }
  return { url, folder, stop };
}

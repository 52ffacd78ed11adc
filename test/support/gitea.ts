import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe } from "@jest/globals";
import { accountsOn } from "../../stand-in/gitea/accounts.ts";
import { GITEA_ADMIN, startGitea } from "../../stand-in/gitea/process.ts";
import { folder } from "./clone.ts";
import { order } from "./order.ts";
import { scratch } from "./run.ts";

/** Tests on a real Gitea run when `gitea` is on the path. */
export const describeOnGitea = process.env.ORDERGATE_TEST_GITEA === "1" ? describe : describe.skip;

/** A server for the enclosing `describe`. Its fields are set once the tests start. */
export function useGitea(options) {
  const gitea = {};
  let repositories = 0;
  beforeAll(async () => {
    Object.assign(gitea, await startGitea({ database: process.env.ORDERGATE_TEST_GITEA_DATABASE, ...options }));
    gitea.cache = process.env.ORDERGATE_CACHE_DIR = scratch();
    gitea.account = accountsOn(gitea.url);
    gitea.admin = await gitea.account(GITEA_ADMIN);
    await gitea.admin.api("POST", "/orgs", { username: "acme" });
  });
  afterAll(() => gitea.stop?.());

  /** The environment in which the command reaches this server as an account. */
  gitea.env = async (login) => ({
    GITEA_URL: gitea.url,
    GITEA_TOKEN: (await gitea.account(login)).token,
    ORDERGATE_CACHE_DIR: gitea.cache,
  });

  /** A repository of `acme` with `files` on `main`, and a clone to work in. */
  gitea.createRepo = async ({ files = { "README.md": "# Widgets\n" }, collaborators, ...settings } = {}) => {
    const name = `widgets${++repositories}`;
    const path = `/repos/acme/${name}`;
    await gitea.admin.api("POST", "/orgs/acme/repos", { name, private: true, ...settings });
    const roles = { maintainer: "admin", agent: "write", rita: "write", ...collaborators };
    for (const [login, permission] of Object.entries(roles)) {
      await gitea.account(login);
      await gitea.admin.api("PUT", `${path}/collaborators/${login}`, { permission });
    }
    const clone = folder(scratch());
    const repo = {
      name,
      fullName: `acme/${name}`,
      clone,
      /** Calls a path under the repository's own, as an account. */
      api: async (login, method, rest, body) => (await gitea.account(login)).api(method, path + rest, body),
      async push(login, ...args) {
        const remote = (await gitea.account(login)).remote(repo.fullName);
        await promisify(execFile)("git", ["push", "--quiet", remote, ...args], { cwd: clone.root });
      },
      /** Opens a pull request from a new branch off the clone's `main`, with a fitting order unless `keys` is null. */
      async open(branch, keys = {}, { by = "agent", base = "main", files = { [`src/${branch}.ts`]: "work\n" } } = {}) {
        clone.git("switch", "--quiet", "--create", branch, base);
        clone.commit({
          ...(keys && { [`.orders/${branch}.md`]: order({ repo: name, branch, base, ...keys }) }),
          ...files,
        });
        await repo.push(by, branch);
        return repo.api(by, "POST", "/pulls", { head: branch, base, title: "Cap retries" });
      },
    };
    clone.git("init", "--quiet", "--initial-branch", "main");
    clone.commit(files);
    await repo.push("maintainer", "main");
    // Until Gitea has taken in the first push, reading a branch fails.
    while ((await repo.api("maintainer", "GET", "")).empty) await sleep(20);
    return repo;
  };
  return gitea;
}

import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, jest } from "@jest/globals";
import { freePort } from "../../stand-in/free-port.ts";
import { METRICS_TOKEN, startServe, watchServer } from "../../stand-in/serve-process.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { POLICY, waivingUnsigned } from "../situations/world.ts";
import { order as orderWith } from "../support/order.ts";
import { CLI } from "../support/run.ts";

export const REDIS_SERVER = process.env.ORDERGATE_TEST_REDIS_SERVER;

/** Runs only when ORDERGATE_TEST_REDIS_SERVER names a redis-server or valkey-server binary. */
export const withRedis = REDIS_SERVER ? describe : describe.skip;

/** Resolves to the condition's first truthy value. */
export async function eventually(condition, timeoutMs = 20_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(5)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${condition}`);
}

export const order = (
  branch,
  { review = "named", base = "main", repo = "widgets", task = "Cap retries at three" } = {},
) => orderWith({ repo, branch, base, task, review });

/** Opens a pull request with a sound order, which owes one verdict unless `review` says otherwise. */
export function openPull(repo, branch, { review, task, ...options } = {}) {
  const text = order(branch, { review, task, base: options.base, repo: repo.name });
  return repo.open(branch, {
    title: "Cap retries at three",
    files: { [`.orders/${branch}.md`]: text, [`src/${branch}.ts`]: "1\n" },
    ...options,
  });
}

export const writes = (github) => github.log.count("POST /repos/");

export const concludes = (github, pull, conclusion) => github.until(() => pull.check()?.conclusion === conclusion);

/** How many times faster than life a server in this process retries and sweeps. */
export const PACE = 50;
/** A job that waits for a limit looks at the clock this often. A sweep that is set to an hour never comes again. */
const LONGEST_WAIT_MS = 200;

/** Moves this process's clock on, until the test file ends. */
export function skip(ms) {
  const now = jest.isMockFunction(Date.now) ? Date.now.getMockImplementation() : Date.now;
  jest.spyOn(Date, "now").mockImplementation(() => now() + ms);
}

/** The server from source, with no process. `others` are more forges for it to serve. */
async function startInProcess(github, env, { others = [] }) {
  const [{ githubApp }, { createLog }, { readSettings }, { startServer }] = [
    await import("../../src/forges/github/app/github-app.ts"),
    await import("../../src/server/create-log.ts"),
    await import("../../src/server/settings.ts"),
    await import("../../src/server/start-server.ts"),
  ];
  const PORT = env.PORT ?? String(await freePort());
  const lines = [];
  const watched = watchServer(github, `http://127.0.0.1:${PORT}`, lines);
  const given = { ...github.appEnv(), HOST: "127.0.0.1", ORDERGATE_METRICS_TOKEN: METRICS_TOKEN, ...env, PORT };
  const server = await startServer(readSettings(given), {
    openApps: async (...parts) => [await githubApp(...parts), ...others],
    log: createLog("info", { write: (line) => lines.push(JSON.parse(line)) }),
    pace: (ms) => (ms < 3_600_000 ? Math.min(ms / PACE, LONGEST_WAIT_MS) : ms),
  });
  github.webhooks.url = watched.webhookUrl;
  let stopped;
  return { ...watched, stop: (timeUp) => (stopped ??= server.stop(timeUp)) };
}

/**
 * A stand-in that lasts as long as the test or, with `afterAll`, the block. `serve` starts `ordergate serve` on it, by
 * default with no sweep, and `serveInProcess` does the same at `PACE`.
 */
export function stage(after = afterEach) {
  const ends = [];
  after(async () => {
    for (const end of ends.splice(0).reverse()) await end();
  });
  return async () => {
    const github = new StandIn();
    await github.listen();
    ends.push(() => github.close());
    let owners = 0;
    return {
      github,
      /** On an installation of its own, unless `owner` is given. Unsigned work gets through, unless it is `asWritten`. */
      createRepo(
        { asWritten, files = { "README.md": "# Widgets\n" }, ...options } = {},
        owner = `owner${++owners}`,
        name = "widgets",
      ) {
        if (!asWritten) files = { ...files, [POLICY]: waivingUnsigned(files[POLICY]) };
        return github.createRepo(`${owner}/${name}`, { collaborators: { rita: "write" }, files, ...options });
      },
      async serveInProcess(env = {}, options = {}) {
        const app = await startInProcess(github, { ORDERGATE_SWEEP_SECONDS: "0", ...env }, options);
        ends.push(() => app.stop());
        return app;
      },
      async serve(env = {}, options = {}) {
        const app = await startServe(github, { cli: CLI, env: { ORDERGATE_SWEEP_SECONDS: "0", ...env }, ...options });
        ends.push(() => app.stop("SIGKILL"));
        return app;
      },
    };
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe } from "@jest/globals";
import { startServe } from "../../stand-in/serve-process.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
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

/** A stand-in that lasts as long as the test or, with `afterAll`, the block. `serve` starts an App on it, by default with no sweep. */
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
      /** On an installation of its own, unless `owner` is given. */
      createRepo: (options = {}, owner = `owner${++owners}`, name = "widgets") =>
        github.createRepo(`${owner}/${name}`, { collaborators: { rita: "write" }, ...options }),
      async serve(env = {}, options = {}) {
        const app = await startServe(github, { cli: CLI, env: { ORDERGATE_SWEEP_SECONDS: "0", ...env }, ...options });
        ends.push(() => app.stop("SIGKILL"));
        return app;
      },
    };
  };
}

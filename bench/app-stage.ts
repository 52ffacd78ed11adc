import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "undici";
import type { Pull } from "../stand-in/model/pull.ts";
import type { Repository } from "../stand-in/model/repository.ts";
import { startServe, type ServeOptions, type ServeProcess } from "../stand-in/serve-process.ts";
import type { StandIn } from "../stand-in/stand-in.ts";
import type { Delivery } from "../stand-in/webhooks/webhooks.ts";
import { times } from "./samples.ts";
import { createRepo, openPull, type PullSize } from "./stage.ts";

/** GitHub's payloads hold hundreds of links that the stand-in's leave out. This adds about 23 KB of them. */
const LINKS = Object.fromEntries(
  times(300, (index) => [`link_${index}_url`, `https://api.github.com/repos/acme/widgets/resource/${index}{/id}`]),
);

const DOCKERFILE = readFileSync(new URL("../Dockerfile", import.meta.url), "utf8");

export type NodeSettings = Pick<ServeOptions, "nodeOptions" | "env">;

/** How the Dockerfile starts Node. */
export const AS_IN_THE_IMAGE = {
  nodeOptions: /^ENTRYPOINT .*/m.exec(DOCKERFILE)?.[0].match(/--[\w=-]+/g) ?? [],
  env: { MALLOC_ARENA_MAX: /^ENV MALLOC_ARENA_MAX=(\d+)/m.exec(DOCKERFILE)?.[1] },
} satisfies NodeSettings;

export interface Staged {
  pull: Pull;
  event: Delivery;
}

export interface AppStage extends AsyncDisposable {
  app: ServeProcess;
  /** Opens a pull request, and gives its newest event, which has not been delivered. */
  stage(repo: Repository, size?: PullSize): Staged;
  /** A new installation for which the App has the token and the policy. */
  warmRepo(): Promise<Repository>;
  /** Has the App judge 500 pull requests, so that its code is compiled as in a server that has run for a while. */
  warmUp(): Promise<void>;
  deliver(event: Delivery): Promise<void>;
  /** Delivers the events at once, and gives the milliseconds until each of the pull requests has a new, green check. */
  timeToGreen(pulls: Pull[], events: Delivery[], url?: string): Promise<number>;
  /** Opens pull requests, and gives `timeToGreen` of their events. */
  timeNew(repo: Repository, count?: number, size?: PullSize): Promise<number>;
  /** Resident megabytes now, or at most so far. It needs Linux. */
  megabytes(field: "VmRSS" | "VmHWM"): number;
}

/** The real `ordergate serve`, with no sweep. It gets only the events that the measurement delivers. */
export async function openAppStage(
  github: StandIn,
  cli: string,
  { nodeOptions, env }: NodeSettings = AS_IN_THE_IMAGE,
): Promise<AppStage> {
  github.webhooks.intercept = () => "drop";
  const app = await startServe(github, { cli, nodeOptions, env: { ...env, ORDERGATE_SWEEP_SECONDS: "0" } });

  function stage(repo: Repository, size?: PullSize): Staged {
    const pull = openPull(repo, size);
    return { pull, event: github.webhooks.events.splice(0).at(-1) as Delivery };
  }

  /** Signing is GitHub's work, so it is done before the clock starts. */
  function signed(event: Delivery, url = app.webhookUrl): () => Promise<void> {
    const { headers, body } = github.webhooks.sign({ ...event, payload: { ...event.payload, links: LINKS } });
    const bytes = Buffer.from(body);
    return async () => {
      const answer = await request(url, { method: "POST", headers, body: bytes });
      assert.equal(answer.statusCode, 200, await answer.body.text());
    };
  }

  async function timeToGreen(pulls: Pull[], events: Delivery[], url?: string): Promise<number> {
    const { log } = github;
    const posted = (): number[] => log.filter("write").flatMap(({ endedAt }) => endedAt ?? []);
    const sends = events.map((event) => signed(event, url));
    log.clear();
    const started = performance.now();
    await Promise.all(sends.map((send) => send()));
    await github.until(() => posted().length >= pulls.length);
    const ended = Math.max(...posted());
    await app.idle();
    for (const pull of pulls) assert.equal(pull.check()?.conclusion, "success", pull.check()?.summary ?? undefined);
    return ended - started;
  }

  function timeNew(repo: Repository, count = 1, size?: PullSize): Promise<number> {
    const staged = times(count, () => stage(repo, size));
    return timeToGreen(
      staged.map(({ pull }) => pull),
      staged.map(({ event }) => event),
    );
  }

  async function warmRepo(): Promise<Repository> {
    const repo = createRepo(github);
    await timeNew(repo);
    return repo;
  }

  return {
    app,
    stage,
    deliver: (event) => signed(event)(),
    timeToGreen,
    timeNew,
    warmRepo,
    async warmUp() {
      for (let burst = 0; burst < 5; burst++) await timeNew(createRepo(github), 100);
    },
    megabytes(field) {
      const kibibytes = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${app.pid}/status`, "utf8"))?.[1];
      return (Number(kibibytes) * 1024) / 1e6;
    },
    [Symbol.asyncDispose]: async () => void (await app.stop("SIGKILL")),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { startRedis } from "../../stand-in/redis-process.ts";
import { startServe, type ServeProcess } from "../../stand-in/serve-process.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { injectFaults, type FaultCounts } from "./inject-faults.ts";
import { seededRandom, shuffled } from "./seeded-random.ts";
import { REVIEWER, Story } from "./story.ts";
import { watchGreens } from "./watch-greens.ts";

const PULLS_AN_INSTALLATION = 40;
const STEP_MS = 25;
const HEAL_MS = 300_000;

export interface FaultRun {
  cli: string;
  size: number;
  /** It fixes what happens to each pull request. Which request a fault strikes also depends on timing. */
  seed: number;
  /** With this binary, two replicas share a Redis that is restarted empty. */
  redisServer?: string;
}

export interface FaultReport {
  steps: number;
  faults: FaultCounts;
  requests: number;
  /** Requests that the stand-in's own rate limits turned away. */
  overLimit: number;
  greens: number;
  /** From the end of the faults until every answer was right. */
  healedSeconds: number;
  untrueGreens: string[];
  wrongAnswers: string[];
}

/** Takes pull requests through random lives while deliveries, requests and processes fail, and checks the answers. */
export async function runFaults({ cli, size, seed, redisServer }: FaultRun): Promise<FaultReport> {
  const github = new StandIn();
  const [script, luck] = [seededRandom(`script ${seed}`), seededRandom(`faults ${seed}`)];
  const stories = writeStories(github, size, script);
  const steps = shuffled(
    stories.flatMap((story) => Array<Story>(1 + Math.floor(5 * script())).fill(story)),
    script,
  );
  const greens = watchGreens(github, stories);
  github.latency = (request) => {
    greens.onArrival(request);
    return 10 + 80 * luck();
  };

  await github.listen();
  let redis = redisServer ? await startRedis(redisServer) : undefined;
  const sweepSeconds = Math.ceil(size / 35) + 1;
  const env = {
    ORDERGATE_REDIS_URL: redis?.url,
    ORDERGATE_SWEEP_SECONDS: String(sweepSeconds),
    ORDERGATE_PUBLIC_URL: "https://gate.example",
  };
  const serve = (PORT?: string): Promise<ServeProcess> =>
    startServe(github, { cli, env: { ...env, PORT }, deliver: false });
  const apps: ServeProcess[] = [];

  async function restartApp(): Promise<void> {
    const [app] = apps as [ServeProcess];
    await app.stop("SIGKILL");
    apps[0] = await serve(new URL(app.url).port);
  }

  async function restartRedis(): Promise<void> {
    if (!redis || !redisServer) return;
    await redis.kill();
    await sleep(1500);
    redis = await startRedis(redisServer, redis.port);
  }

  const wrongAnswers = (): string[] =>
    stories.flatMap(({ repo, pull, conclusion }) => {
      const check = pull?.check();
      const right = check?.conclusion === conclusion && !check.summary?.includes("forge-unreadable");
      return right ? [] : [`${repo.fullName}#${pull?.number}: ${check?.title ?? "no check"}, not ${conclusion}`];
    });

  try {
    for (let count = redis ? 2 : 1; count > 0; count--) apps.push(await serve());
    github.webhooks.url = () => apps[Math.floor(luck() * apps.length)]?.webhookUrl ?? "";
    const endFaults = injectFaults(github, luck);
    const restarts = [];
    for (const [index, story] of steps.entries()) {
      story.step();
      if (index === Math.floor(steps.length * 0.45)) restarts.push(restartApp());
      if (index === Math.floor(steps.length * 0.7)) restarts.push(restartRedis());
      await sleep(STEP_MS);
    }
    await Promise.all(restarts);
    const faults = await endFaults();

    const ended = Date.now();
    while (wrongAnswers().length > 0 && Date.now() - ended < HEAL_MS) await sleep(250);
    const healedSeconds = Math.round((Date.now() - ended) / 1000);
    // The answers must also stay right while the work that is under way ends.
    await Promise.all(apps.map((app) => app.stop()));
    return {
      steps: steps.length,
      faults,
      requests: github.log.count(),
      overLimit: github.limits.refused,
      greens: greens.posted,
      healedSeconds,
      untrueGreens: greens.untrue,
      wrongAnswers: wrongAnswers(),
    };
  } finally {
    await Promise.all([...apps.map((app) => app.stop("SIGKILL")), redis?.kill(), github.close()]);
  }
}

function writeStories(github: StandIn, size: number, random: () => number): Story[] {
  const files = { ".github/ordergate.yml": "review:\n  unsigned: 0\n" };
  const repos = Array.from({ length: Math.max(2, Math.ceil(size / PULLS_AN_INSTALLATION)) }, (_, index) =>
    github.createRepo(`owner${index}/widgets`, { collaborators: { [REVIEWER]: "write" }, files }),
  );
  return repos.flatMap((repo, index) =>
    Array.from(
      { length: Math.ceil((size - index) / repos.length) },
      (_, number) => new Story(repo, `fix${number}`, random),
    ),
  );
}

import { afterEach, expect, test } from "@jest/globals";
import { startRedis } from "../../stand-in/redis-process.ts";
import { concludes, eventually, openPull, PACE, REDIS_SERVER, skip, stage, withRedis, writes } from "./support.ts";

const begin = stage();
const ONCE = { ORDERGATE_SWEEP_SECONDS: "3600" };
const OFTEN = { ORDERGATE_SWEEP_SECONDS: "5" };

test("start-up judges what was missed, merge groups too, and a restart judges only those and writes nothing", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  const [repo, other] = [createRepo(), createRepo()];
  repo.queue("main");
  const [queued, waiting] = [openPull(repo, "one", { review: "none" }), openPull(other, "two")];
  const { head } = queued.enqueue();
  const first = await serve(ONCE);
  await concludes(github, waiting, "action_required");
  await github.until(() => repo.check(head)?.conclusion === "success");
  await first.stop();

  github.log.clear();
  const second = await serve({ ...ONCE, PORT: new URL(first.url).port });
  await second.idle();
  const swept = second.lines.filter(({ msg, cause }) => msg === "decision" && cause === "sweep");
  expect(swept.map(({ commit }) => commit)).toEqual([head.oid]);
  expect(writes(github)).toBe(0);
});

test("the timer repairs a dropped delivery", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  const pull = openPull(createRepo(), "fix", { review: "none" });
  await serve(OFTEN);
  await concludes(github, pull, "success");
  github.webhooks.intercept = () => "drop";
  pull.requestChanges("rita");
  await concludes(github, pull, "failure");
});

test("the record of a merge that it never heard of is posted, once", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  github.clock.set(Date.now() - 3_600_000);
  const repo = createRepo();
  const earlier = openPull(repo, "before-the-app");
  earlier.merge();
  const pull = openPull(repo, "fix", { review: "none" });
  const app = await serve(OFTEN);
  await concludes(github, pull, "success");
  github.webhooks.intercept = () => "drop";
  pull.merge();
  const records = ({ mergeCommit }) => repo.checks(mergeCommit).runs.map((run) => `${run.name} ${run.conclusion}`);
  await eventually(() => records(pull).length > 0);

  const sweeps = async (count) => {
    const before = github.log.count("GET /installation/repositories");
    await eventually(() => github.log.count("GET /installation/repositories") >= before + count);
    await app.idle();
  };
  await sweeps(1);
  const reads = github.log.count("POST /graphql");
  await sweeps(1);
  expect([records(earlier), records(pull)]).toEqual([[], ["ordergate merged success"]]);
  expect(github.log.count("POST /graphql")).toBe(reads);
});

test("the list of installations is not asked for again before its Retry-After", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  const pull = openPull(createRepo(), "fix");
  github.fail("GET /app/installations", { limit: "secondary", retryAfter: 30, times: 1 });
  const app = await serve(ONCE);
  await eventually(() => app.lines.some(({ failures }) => failures === 3));
  expect(github.log.count("GET /app/installations")).toBe(1);
  skip(30_000);
  await concludes(github, pull, "action_required");
});

test("a repository that can't be listed holds up no other", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  const pulls = ["broken", "sound"].map((name) => openPull(createRepo({}, "acme", name), "fix"));
  const heal = github.fail(({ body }) => body.variables?.name === "broken");
  await serve(ONCE);
  await concludes(github, pulls[1], "action_required");
  heal();
  await concludes(github, pulls[0], "action_required");
});

test("a sweep that is told to wait with status 200 leaves results alone", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  const pull = openPull(createRepo(), "fix", { review: "none" });
  github.fail(({ body }) => /^query Pull\(/.test(body.query ?? ""), { limit: "secondary", inBody: true, times: 1 });
  const app = await serve(ONCE);
  await eventually(() => app.lines.some(({ msg }) => msg === "will retry"));
  expect(writes(github)).toBe(0);
  skip(60_000);
  await concludes(github, pull, "success");
  expect(writes(github)).toBe(1);
});

test("it stops at a fifth of the hourly limit, which events don't, and resumes where it stopped", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  github.limits.hourly = 100;
  const repo = createRepo();
  const pulls = Array.from({ length: 40 }, (_, index) => openPull(repo, `fix${index}`));
  const app = await serve({ ORDERGATE_SWEEP_SECONDS: String(PACE) });
  await eventually(async () => (await app.metric('ordergate_jobs_total{kind="sweep",result="postponed"')) > 0);
  const judged = () => app.lines.filter(({ msg }) => msg === "decision").flatMap((line) => line.pulls);
  await eventually(() => judged().length > 10);
  expect(github.log.count("POST /graphql")).toBeLessThanOrEqual(20);

  // One sweep resumes the work. Any later one would rightly repeat the jobs that it overlaps, so it is held back.
  const allJudged = eventually(() => new Set(judged()).size === pulls.length);
  let sweeps = 0;
  github.faults.pause(
    ({ body }) => /^query Survey/.test(body.query ?? ""),
    "before",
    () => sweeps++ > 0 && allJudged,
  );
  // The next reply tells of a larger limit, and so of a larger share.
  github.limits.hourly = 1000;
  pulls.at(-1).approve("rita");
  await concludes(github, pulls.at(-1), "success");
  await allJudged;
  expect(new Set(judged().slice(0, 39)).size).toBeGreaterThanOrEqual(38);
});

test("its look at recent merges counts by points, not calls", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  github.clock.set(Date.now() - 3_600_000);
  github.limits.hourly = 100;
  for (let index = 0; index < 30; index++) createRepo({}, "acme", `widgets${index}`);
  const app = await serve(OFTEN);
  await eventually(async () => (await app.metric('ordergate_jobs_total{kind="sweep",result="postponed"')) > 0);
  const costs = github.log.filter("POST /graphql").map(({ cost }) => cost);
  expect(costs).toEqual(Array(7).fill(3));
});

withRedis("on Redis", () => {
  let redis;
  afterEach(() => redis.kill());

  test("replicas take turns, and don't each repeat it", async () => {
    redis = await startRedis(REDIS_SERVER);
    const { github, serveInProcess: serve } = await begin();
    const env = { ...OFTEN, ORDERGATE_REDIS_URL: redis.url };
    const replicas = [await serve(env), await serve(env), await serve(env)];
    const rounds = () => github.log.count("GET /app/installations");
    const [before, started] = [rounds(), Date.now()];
    await eventually(() => rounds() >= before + 7);
    // At most three of them were start-ups, and the rest need an interval each.
    expect(Date.now() - started).toBeGreaterThan((2 * 5000) / PACE);
    await Promise.all(replicas.map((replica) => replica.stop()));
  });
});

import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { Redis } from "ioredis";
import { memoryBackend } from "../../src/server/queue/memory-backend.ts";
import { QUEUE_LIMITS, QueueFull } from "../../src/server/queue/queue.ts";
import { redisBackend } from "../../src/server/queue/redis-backend.ts";
import { startRedis } from "../../stand-in/redis-process.ts";
import { eventually, REDIS_SERVER, withRedis } from "./support.ts";

const job = (commit, { target = {}, ...fields } = {}) => ({
  kind: "commit",
  forge: "github",
  installation: 1,
  priority: "event",
  repository: { id: 7, owner: "acme", name: "widgets" },
  target: { commit, pulls: [], ...target },
  ...fields,
});

let server, admin;
let opened = [];

beforeAll(async () => {
  if (!REDIS_SERVER) return;
  server = await startRedis(REDIS_SERVER);
  admin = new Redis(server.url);
});
afterEach(async () => {
  for (const { finishAll } of opened) finishAll();
  for (const { queue, backend } of opened) await queue.close().then(() => backend.close());
  opened = [];
  await admin?.flushall();
});
afterAll(async () => {
  admin?.disconnect();
  await server?.kill();
});

/** A queue whose runs last until the test finishes them. Replicas pass the same `runs`. */
function open(backend, limits = {}, runs = []) {
  let finishing = false;
  const work = (job, holdsLock) =>
    new Promise((finish) => {
      runs.push({ job, holdsLock, finish });
      if (finishing) finish();
    });
  const queue = backend.openQueue(work, { capacity: 1000, slots: 20, ...limits });
  const finishAll = () => {
    finishing = true;
    for (const { finish } of runs) finish();
  };
  opened.push({ queue, backend, finishAll });
  return {
    queue,
    runs,
    finishAll,
    run: (index) => eventually(() => runs[index]),
    commits: () => runs.map(({ job }) => job.target.commit),
    empty: () => eventually(async () => (await queue.size()) === 0),
  };
}

const onRedis = () => redisBackend(server.url, { warn() {} });

function contract(backend) {
  test("runs a job once", async () => {
    const { queue, run, runs, empty } = open(backend());
    await queue.add(job("a"));
    expect((await run(0)).job).toMatchObject(job("a"));
    expect(await runs[0].holdsLock()).toBe(true);
    runs[0].finish();
    await empty();
    expect(runs).toHaveLength(1);
  });

  test("merges the repeats that arrive during a run into one more run, and loses nothing of them", async () => {
    const { queue, run, runs, commits, empty } = open(backend());
    await queue.add(job("a"));
    await run(0);
    await queue.add(job("a", { force: true, target: { pulls: [{ number: 1, branch: "one" }], previous: "p" } }));
    await queue.add(job("a", { priority: "sweep", target: { pulls: [{ number: 1 }, { number: 2 }], previous: "q" } }));
    await Promise.all(Array.from({ length: 50 }, () => queue.add(job("a", { target: { previous: "p" } }))));
    await queue.add(job("b"));
    await run(1);
    expect(commits()).toEqual(["a", "b"]);

    runs[0].finish();
    const { job: merged } = await run(2);
    expect(merged.target).toEqual({ commit: "a", pulls: [{ number: 1, branch: "one" }, { number: 2 }], previous: "p" });
    expect(merged).toMatchObject({ force: true, alsoPrevious: ["q"] });
    expect(merged.priority).toBe("event");
    runs[1].finish();
    runs[2].finish();
    await empty();
    expect(runs).toHaveLength(3);
  });

  test("runs a job again after its delay", async () => {
    const { queue, run } = open(backend());
    await queue.add(job("a"));
    (await run(0)).finish({ job: job("a", { failures: 1 }), delay: 20 });
    expect((await run(1)).job.failures).toBe(1);
  });

  test.each(["during the run", "during the back-off"])("an event %s doesn't wait for the back-off", async (when) => {
    const { queue, run, runs } = open(backend());
    await queue.add(job("a"));
    await run(0);
    if (when === "during the run") await queue.add(job("a"));
    runs[0].finish({ job: job("a", { failures: 9, force: true }), delay: 3_600_000 });
    if (when === "during the back-off") {
      await sleep(100);
      expect(runs).toHaveLength(1);
      await queue.add(job("a"));
    }
    expect((await run(1)).job).toMatchObject({ failures: 0, force: true });
  });

  test("a job that is backing off holds no slot", async () => {
    const { queue, run } = open(backend(), { slots: 1 });
    await queue.add(job("a"));
    (await run(0)).finish({ job: job("a"), delay: 3_600_000 });
    await queue.add(job("b"));
    expect((await run(1)).job.target.commit).toBe("b");
    expect(await queue.size()).toBe(2);
  });

  test("one installation's backlog leaves slots for another", async () => {
    const { queue, runs, finishAll, empty, commits } = open(backend(), { slots: 4 });
    for (let index = 0; index < 30; index++) await queue.add(job(`busy${index}`));
    await queue.add(job("other", { installation: 2 }));
    await eventually(() => commits().includes("other"));
    expect(runs).toHaveLength(3);
    finishAll();
    await empty();
    expect(runs).toHaveLength(31);
  });

  test("four installations whose jobs never end leave slots for another", async () => {
    const { queue, runs, commits } = open(backend(), { slots: 80 });
    for (const installation of [1, 2, 3, 4]) {
      await Promise.all(Array.from({ length: 41 }, (_, n) => queue.add(job(`${installation}.${n}`, { installation }))));
    }
    for (const commit of ["a", "b", "c"]) await queue.add(job(commit, { installation: 5 }));
    await eventually(() => ["a", "b", "c"].every((commit) => commits().includes(commit)), 5000);
    expect(runs.length).toBeLessThan(80);
  });

  test("work that can wait leaves some of its installation's slots for events", async () => {
    const { queue, run, commits } = open(backend());
    for (const commit of ["a", "b", "c", "d", "e"]) await queue.add(job(commit, { priority: "recheck" }));
    await queue.add(job("event"));
    await run(2);
    expect(commits()).toEqual(["a", "b", "event"]);
  });

  test("events go before work that can wait, and bring a waiting repeat forward", async () => {
    const { queue, run, finishAll, empty, commits } = open(backend(), { slots: 1 });
    await queue.add(job("first"));
    await run(0);
    for (const commit of ["swept", "promoted"]) await queue.add(job(commit, { priority: "sweep" }));
    await queue.add(job("rechecked", { priority: "recheck" }));
    await queue.add(job("event"));
    await queue.add(job("promoted"));
    finishAll();
    await empty();
    expect(commits()).toEqual(["first", "event", "promoted", "rechecked", "swept"]);
  });

  test("is bounded, and keeps room for events, repeats and other installations", async () => {
    const { queue } = open(backend(), { capacity: 4 });
    await queue.add(job("a", { priority: "sweep" }));
    await expect(queue.add(job("b", { priority: "sweep" }))).rejects.toThrow(QueueFull);
    await queue.add(job("b"));
    await expect(queue.add(job("c"))).rejects.toThrow(QueueFull);
    await queue.add(job("b"));
    await queue.add(job("c", { installation: 2 }));
    await queue.add(job("d", { installation: 3 }));
    await expect(queue.add(job("e", { installation: 4 }))).rejects.toThrow(QueueFull);
    expect(await queue.size()).toBe(4);
  });

  test("closing waits for a running job, and not for a back-off", async () => {
    const { queue, run } = open(backend());
    await queue.add(job("a", { priority: "sweep" }));
    (await run(0)).finish({ job: job("a", { priority: "sweep" }), delay: 3_600_000 });
    await queue.add(job("b"));
    const running = await run(1);
    const closed = queue.close().then(() => "closed");
    expect(await Promise.race([closed, sleep(100, "open")])).toBe("open");
    running.finish();
    expect(await closed).toBe("closed");
  });

  test("what was last written on a commit is kept for the next run", async () => {
    const { written } = (open(backend()), opened[0].backend);
    const posted = { gate: { digest: "success", ours: true, serial: 3 } };
    await written.set("a", posted);
    expect([await written.get("a"), await written.get("b")]).toEqual([posted, undefined]);
  });

  test("the tally adds up counts for each installation, and forgets them", async () => {
    const { tally } = (open(backend()), opened[0].backend);
    const lasting = { name: "rest", until: Date.now() + 60_000, amount: 5 };
    await tally.add("one", [lasting, { name: "brief", until: Date.now() + 20, amount: 1 }]);
    await tally.add("two", [lasting]);
    await sleep(40);
    expect(await tally.add("one", [{ ...lasting, amount: -2 }])).toEqual([{ ...lasting, amount: 3 }]);
  });
}

describe("in one process", () => {
  contract(memoryBackend);

  test("closing gives an event that is backing off one last try, and names it if that fails too", async () => {
    const { queue, run } = open(memoryBackend());
    for (const [index, commit] of ["a", "b"].entries()) {
      await queue.add(job(commit));
      (await run(index)).finish({ job: job(commit), delay: 3_600_000 });
    }
    await sleep(0);
    const closed = queue.close();
    (await run(2)).finish();
    (await run(3)).finish({ job: job("b"), delay: 1 });
    expect(await closed).toEqual([job("b")]);
  });

  test("closing does what a change of team asked for, which no sweep would see, and names what is left", async () => {
    const { queue, run } = open(memoryBackend(), { slots: 1 });
    const [first, second] = ["a", "b"].map((commit) => job(commit, { priority: "recheck" }));
    for (const one of [first, second, job("c", { priority: "sweep" })]) await queue.add(one);
    const closed = queue.close(run(1));
    (await run(0)).finish();
    expect(await closed).toEqual([second]);
  });

  test.each([
    ["github", 100],
    ["gitea", 50],
  ])("of one installation's burst on %s, %i start at once", async (forge, count) => {
    const { queue, runs } = open(memoryBackend(), { ...QUEUE_LIMITS, unlimited: ["gitea"] });
    for (let index = 0; index <= 100; index++) await queue.add(job(`${index}`, { forge }));
    expect(runs).toHaveLength(count);
  });

  test.each([
    [4, 7],
    [8, 3],
    [30, 1],
  ])("after %i installations have hung one after another, a healthy one still starts %i jobs", async (hung, count) => {
    const { queue, runs } = open(memoryBackend(), QUEUE_LIMITS);
    for (let installation = hung; installation >= 0; installation--) {
      for (let index = 0; index < 100; index++) await queue.add(job(`${index}`, { installation }));
    }
    expect(runs.filter(({ job }) => job.installation === 0)).toHaveLength(count);
  });
});

withRedis("on Redis", () => {
  contract(onRedis);

  test("replicas share the jobs, and never run one key twice at once", async () => {
    const runs = [];
    const replicas = [open(onRedis(), { slots: 4 }, runs), open(onRedis(), { slots: 4 }, runs)];
    await replicas[0].queue.add(job("a"));
    await replicas[0].run(0);
    for (const commit of ["a", "b", "c", "d"]) await replicas[1].queue.add(job(commit));
    await replicas[0].run(3);
    expect(replicas[0].commits().sort()).toEqual(["a", "b", "c", "d"]);
    runs[0].finish();
    expect((await replicas[0].run(4)).job.target.commit).toBe("a");
  });

  test("a worker learns that it has lost its lock, and its job is run again", async () => {
    const { queue, run } = open(onRedis());
    await queue.add(job("a", { force: true }));
    const { holdsLock, finish } = await run(0);
    await admin.flushall();
    expect(await holdsLock()).toBe(false);
    finish();
    expect((await run(1)).job).toMatchObject(job("a", { force: true }));
  });
});

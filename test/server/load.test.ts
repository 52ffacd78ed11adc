import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { describe, expect, test } from "@jest/globals";
import { Redis } from "ioredis";
import { startRedis } from "../../stand-in/redis-process.ts";
import { concludes, eventually, openPull, REDIS_SERVER, stage, withRedis } from "./support.ts";

const begin = stage();
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const readiness = (app) => fetch(`${app.url}/readyz`).then(async (reply) => `${reply.status} ${await reply.text()}`);

/** A connection to the server, once all of `parts` is sent or the server has closed it. */
async function sendRaw(app, ...parts) {
  const socket = connect(Number(new URL(app.url).port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  for (const part of parts) await new Promise((resolve) => socket.write(part, resolve));
  return socket.resume();
}

/** Holds every matching call until the returned function is called. */
function hang(github, matcher) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  github.faults.pause(matcher, "before", () => released);
  return release;
}

async function withValkey(run) {
  const redis = await startRedis(REDIS_SERVER);
  const admin = new Redis(redis.url);
  let app;
  try {
    const { github, createRepo, serveInProcess } = await begin();
    const repo = createRepo();
    app = await serveInProcess({ ORDERGATE_REDIS_URL: redis.url });
    await run({ github, repo, app, admin });
  } finally {
    // The server can only stop while Redis is there.
    await admin.client("UNPAUSE");
    await app?.stop();
    admin.disconnect();
    await redis.kill();
  }
}

describe("a process of its own", () => {
  test("stays under 300 MB with 100 bodies of 25 MB held back, and takes real deliveries meanwhile", async () => {
    const { github, createRepo, serve } = await begin();
    const repo = createRepo();
    const app = await serve();
    const size = 25 * 1024 * 1024;
    const head = `POST ${new URL(app.webhookUrl).pathname} HTTP/1.1\r\nhost: gate\r\nx-hub-signature-256: sha256=0\r\ncontent-length: ${size}\r\n\r\n`;
    const almost = Buffer.alloc(size - 1, " ");
    const sending = Promise.all(times(100, () => sendRaw(app, head, almost)));
    await concludes(github, openPull(repo, "during"), "action_required");
    const sockets = await sending;

    const large = github.webhooks.sign({ id: "1", name: "ping", payload: { pad: "x".repeat(5e6) } });
    expect((await fetch(app.webhookUrl, { method: "POST", ...large })).status).toBe(200);
    expect(await app.metric('ordergate_webhooks_total{status="503"')).toBeGreaterThanOrEqual(98);
    if (process.platform === "linux") {
      const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${app.pid}/status`, "utf8"));
      expect(kibibytes * 1024).toBeLessThan(300e6);
    }
    for (const socket of sockets) socket.destroy();
  });

  test("goes on while nobody reads its log", async () => {
    const { github, createRepo, serve } = await begin();
    const app = await serve();
    app.output.pause();
    const repo = createRepo();
    // Each failure is logged with the forge's message, and together they are far more than a pipe holds.
    github.faults.add("POST /graphql", { message: "x".repeat(100_000), times: 10, status: 422 });
    github.faults.add("write", { message: "x".repeat(100_000), times: 10 });
    const pulls = times(10, (index) => openPull(repo, `fix${index}`));
    await github.until(() => github.log.count("write") >= 10);
    await concludes(github, openPull(repo, "later"), "action_required");
    expect(await readiness(app)).toBe("200 ok\n");
    app.output.resume();
    await eventually(() => JSON.stringify(app.lines).length > pulls.length * 100_000);
  });
});

test("a log that is not read keeps a bounded backlog, and then says how much it dropped", async () => {
  const { logToStream } = await import("../../src/server/create-log.ts");
  const { PassThrough } = await import("node:stream");
  const output = new PassThrough();
  const log = logToStream("info", output);
  times(100, () => log.info("x".repeat(100_000)));
  expect(output.writableLength).toBeLessThan(5e6);
  const lines = [];
  output.on("data", (text) => lines.push(...String(text).trim().split("\n").map(JSON.parse)));
  const notice = await eventually(() => lines.find(({ level }) => level === "error"));
  expect(notice.lines + lines.length - 1).toBe(100);
});

test("an installation's hanging calls hold up no other's badges", async () => {
  const { github, createRepo, serveInProcess } = await begin();
  const [hung, healthy] = [createRepo(), createRepo()];
  const pulls = times(12, (index) => openPull(hung, `fix${index}`));
  const own = openPull(healthy, "fix");
  const app = await serveInProcess();
  const badge = async ({ repo, number }) =>
    (await fetch(`${app.url}/badge/${repo.fullName}/pull/${number}.json`)).json();
  await badge(pulls.pop());
  github.log.clear();
  const release = hang(github, ({ body }) => body.variables?.owner === hung.owner.login);
  const stalled = Promise.all(pulls.map(badge));
  await github.until(() => github.log.count() >= 8);
  await badge(own);
  expect(
    github.log.filter(({ body, endedAt }) => body.variables?.owner === healthy.owner.login && endedAt),
  ).not.toEqual([]);
  expect(app.lines.filter(({ level }) => level === "warn")).toEqual([]);
  release();
  await stalled;
});

test("a revoked key shows in the log, the metrics and /readyz, until it is accepted again", async () => {
  const { github, createRepo, serveInProcess } = await begin();
  const repo = createRepo();
  const app = await serveInProcess();
  await github.until(() => github.log.count(({ path, status }) => path === "/app" && status));
  expect(await app.metric("ordergate_key_refused")).toBe(0);
  const { privateKey } = github.app;
  github.app.privateKey = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey;
  openPull(repo, "fix");
  await eventually(() => app.metric('ordergate_key_refused{forge="github"}'));
  expect(await readiness(app)).toBe("200 ok\ngithub refuses the gate's key\n");
  expect(app.lines).toContainEqual(expect.objectContaining({ level: "error", msg: expect.stringMatching(/refuses/) }));
  github.app.privateKey = privateKey;
  await eventually(async () => (await readiness(app)) === "200 ok\n");
});

describe("stopping", () => {
  test("waits for no connection that is silent, or has sent half of its headers", async () => {
    const { serveInProcess } = await begin();
    const app = await serveInProcess();
    const sockets = [await sendRaw(app), await sendRaw(app, "POST / HTTP/1.1\r\n")];
    let received = "";
    for (const socket of sockets) socket.on("data", (text) => (received += text));
    await readiness(app);
    await app.stop();
    await eventually(() => sockets.every(({ closed }) => closed));
    // A connection that was left to time out is told so.
    expect(received).toBe("");
  });

  test.each(
    [
      [
        "that must wait for a rate limit",
        (github) => github.faults.add("read", { limit: "secondary", retryAfter: 600 }),
      ],
      ["whose calls outlast the time allowed", (github) => hang(github, "POST /graphql"), Promise.resolve()],
    ].map(([name, fault, timeUp]) => ({ name, fault, timeUp })),
  )("names the events $name", async ({ fault, timeUp }) => {
    const { github, createRepo, serveInProcess } = await begin();
    const repo = createRepo();
    const app = await serveInProcess();
    await concludes(github, openPull(repo, "done"), "action_required");
    await app.idle();
    const end = fault(github);
    const pulls = times(3, (index) => openPull(repo, `fix${index}`));
    await github.webhooks.idle();
    await app.stop(timeUp);
    end();
    expect(app.lines).toContainEqual(expect.objectContaining({ level: "warn", events: 3 }));
    const lost = app.lines.filter(({ msg }) => msg === "not done");
    expect(lost.map((line) => `${line.repository}#${line.pulls}`).sort()).toEqual(
      pulls.map(({ number }) => `${repo.fullName}#${number}`),
    );
  });
});

withRedis("on Redis", () => {
  test("new events are turned away before Redis is full, and it is not ready then, nor while Redis is paused", () =>
    withValkey(async ({ github, repo, app, admin }) => {
      await concludes(github, openPull(repo, "early"), "action_required");
      await app.idle();
      await admin.setrange("other", 100e6, "x");
      const [, used] = /used_memory:(\d+)/.exec(await admin.info("memory"));
      await admin.config("SET", "maxmemory", Math.round(used * 1.05));
      // A Redis that is slow for a moment gives other answers, so each is awaited.
      await eventually(async () => (await readiness(app)) === "503 Redis is full\n");
      github.webhooks.intercept = () => "drop";
      const late = openPull(repo, "late");
      const delivery = github.webhooks.sign(github.webhooks.last("pull_request"));
      const deliver = async () => (await fetch(app.webhookUrl, { method: "POST", ...delivery })).status;
      await eventually(async () => (await deliver()) === 503);
      expect(await app.metric("ordergate_queue_size")).toBe(0);

      await admin.del("other");
      await eventually(async () => (await readiness(app)) === "200 ok\n");
      expect(await deliver()).toBe(200);
      await concludes(github, late, "action_required");

      await admin.client("PAUSE", 20_000, "WRITE");
      expect(await readiness(app)).toBe("503 Redis does not answer\n");
    }));

  test("jobs that are being retried drain even from a Redis that takes no more writes", () =>
    withValkey(async ({ github, repo, app, admin }) => {
      const endOutage = github.faults.add("auth", { status: 503 });
      const pulls = times(10, (index) => openPull(repo, `fix${index}`));
      await github.webhooks.idle();
      await admin.config("SET", "maxmemory", "1");
      app.lines.length = 0;
      await eventually(() => app.lines.filter(({ msg }) => msg === "will retry").length > 10);
      endOutage();
      await app.idle();
      expect(pulls.map((pull) => pull.check()?.conclusion)).toEqual(pulls.map(() => "action_required"));
    }));
});

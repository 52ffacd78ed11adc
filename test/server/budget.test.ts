import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, describe, expect, jest, test } from "@jest/globals";
import { createBudget } from "../../src/forges/github/installations/budget.ts";
import { pooledFetch, replyOf } from "../../src/forges/github/api/pooled-fetch.ts";
import { memoryTally } from "../../src/forges/github/installations/tally.ts";
import { eventually } from "./support.ts";

const READ = ["http://127.0.0.1/graphql", { method: "POST", headers: {} }];
const WRITE = ["http://127.0.0.1/repos/a/b/check-runs", { method: "POST", headers: {} }];
const reply = (status = 200, headers = {}, text = "") =>
  replyOf("", status, new Map(Object.entries(headers)), Buffer.from(text));

/** How many evaluations are admitted, one after another, before the first is told to wait. */
async function spend(budgets, { installation = 1, share, calls = [READ, WRITE] } = {}) {
  for (let count = 0; ; count++) {
    const allowance = await budgets[count % budgets.length].admit(installation, share);
    if (typeof allowance === "number") return count;
    for (const call of calls) await allowance.fetch(...call);
    allowance.release();
  }
}

describe("on a stopped clock", () => {
  let send, budget, replica;
  beforeEach(() => {
    jest.useFakeTimers({ now: 1_800_000_000_000, doNotFake: ["nextTick", "queueMicrotask"] });
    send = jest.fn(async () => reply());
    const tally = memoryTally();
    [budget, replica] = [createBudget(tally, send), createBudget(tally, send)];
  });
  afterEach(() => jest.useRealTimers());

  test("replicas spend one minute's points between them, at once, and each installation has its own", async () => {
    expect(await spend([budget, replica])).toBe(171);
    expect(await spend([budget], { installation: 2 })).toBe(171);
    const wait = await budget.admit(1);
    expect(wait).toBe(62_000);
    jest.advanceTimersByTime(wait);
    expect(await spend([budget])).toBe(171);
  });

  test("an unchanged answer costs no write", async () => {
    expect(await spend([budget], { calls: [READ] })).toBe(1900);
  });

  test("the sweep leaves events part of the minute, and spends its hour in a burst", async () => {
    expect(await spend([budget], { share: "sweep" })).toBe(144);
    expect(await spend([budget])).toBe(27);
    expect(await spend([budget], { installation: 2, share: "sweep", calls: [READ] })).toBe(1000);
    expect(await budget.admit(2, "sweep")).toBeGreaterThan(3_500_000);
    expect(await budget.admit(2)).toHaveProperty("fetch");
  });

  test.each([
    [403, { "retry-after": "30" }, "", 30_000],
    [503, { "retry-after": new Date(1_800_000_009_000).toUTCString() }, "", 9000],
    [403, {}, "You have exceeded a secondary rate limit", 60_000],
    [403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1800000600" }, "", 600_000],
  ])("%i with %j %s stops every replica's writes", async (status, headers, text, wait) => {
    const allowance = await budget.admit(1);
    send.mockResolvedValueOnce(reply(status, headers, text));
    await allowance.fetch(...WRITE);
    expect((await allowance.fetch(...WRITE)).status).toBe(429);
    expect(send).toHaveBeenCalledTimes(1);
    expect(await replica.admit(1)).toBe(wait);
    expect(await replica.admit(2)).toHaveProperty("fetch");
  });

  test("a lack of permission stops nothing", async () => {
    send.mockResolvedValueOnce(reply(403, {}, "Resource not accessible by integration"));
    await (await budget.admit(1)).fetch(...WRITE);
    expect(await budget.admit(1)).toHaveProperty("fetch");
  });

  test("the last fifth of the hourly limit is kept for events", async () => {
    const headers = { "x-ratelimit-limit": "5000", "x-ratelimit-remaining": "999", "x-ratelimit-reset": "1800000600" };
    send.mockResolvedValueOnce(reply(200, headers));
    await (await budget.admit(1)).fetch(...READ);
    expect(await budget.admit(1, "recheck")).toBe(600_000);
    expect(await budget.admit(1)).toHaveProperty("fetch");
  });
});

test("replicas together stay under 100 requests at once", async () => {
  const send = jest.fn(() => new Promise(() => {}));
  const tally = memoryTally();
  const replicas = [createBudget(tally, send), createBudget(tally, send)];
  await replicas[1].admit(1);
  for (const replica of replicas) {
    const allowance = await replica.admit(1);
    for (let count = 0; count < 200; count++) void allowance.fetch(...READ);
  }
  await eventually(() => send.mock.calls.length > 0);
  expect(send).toHaveBeenCalledTimes(90);
});

test.each([
  ["never starts", () => {}],
  ["breaks off", (response) => response.writeHead(200).write("{")],
])("a request whose answer %s times out", async (_how, answer) => {
  const server = createServer((_request, response) => answer(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  await expect(pooledFetch(200)(url, { method: "GET", headers: {} })).rejects.toThrow("no answer in 0.2 s");
  server.close().closeAllConnections();
});

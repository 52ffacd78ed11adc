import { afterEach, beforeEach, describe, expect, jest, test } from "@jest/globals";
import { bodyOf } from "../../src/forges/http.ts";
import { createBudget } from "../../src/forges/github/app/budget.ts";
import { memoryBackend } from "../../src/server/queue/memory-backend.ts";
import { eventually } from "./support.ts";

const READ = ["http://127.0.0.1/graphql", { method: "POST", headers: {} }];
const WRITE = ["http://127.0.0.1/repos/a/b/check-runs", { method: "POST", headers: {} }];
const reply = (status = 200, headers = {}, text = "") => ({ status, headers, body: bodyOf(text) });

/** How many evaluations are admitted, one after another, before the first is told to wait. */
async function spend(budgets, { priority = "event", calls = [READ, WRITE] } = {}) {
  for (let count = 0; ; count++) {
    const allowance = await budgets[count % budgets.length].admit(priority);
    if (typeof allowance === "number") return count;
    for (const call of calls) await allowance.send(...call);
    allowance.release();
  }
}

describe("on a stopped clock", () => {
  let send, budget, replica, other;
  beforeEach(() => {
    jest.useFakeTimers({ now: 1_800_000_000_000, doNotFake: ["nextTick", "queueMicrotask"] });
    send = jest.fn(async () => reply());
    const { tally } = memoryBackend();
    [budget, replica, other] = [1, 1, 2].map((installation) => createBudget(installation, tally, send));
  });
  afterEach(() => jest.useRealTimers());

  test("replicas spend one minute's points between them, at once, and each installation has its own", async () => {
    expect(await spend([budget, replica])).toBe(171);
    expect(await spend([other])).toBe(171);
    const wait = await budget.admit("event");
    expect(wait).toBe(62_000);
    jest.advanceTimersByTime(wait);
    expect(await spend([budget])).toBe(171);
  });

  test("an unchanged answer costs no write", async () => {
    expect(await spend([budget], { calls: [READ] })).toBe(1900);
  });

  test("the sweep leaves events part of the minute, and spends its hour in a burst", async () => {
    expect(await spend([budget], { priority: "sweep" })).toBe(144);
    expect(await spend([budget])).toBe(27);
    expect(await spend([other], { priority: "sweep", calls: [READ] })).toBe(1000);
    expect(await other.admit("sweep")).toBeGreaterThan(3_500_000);
    expect(await other.admit("event")).toHaveProperty("send");
  });

  test.each([
    [403, { "retry-after": "30" }, "", 30_000],
    [503, { "retry-after": new Date(1_800_000_009_000).toUTCString() }, "", 9000],
    [429, { "retry-after": "99999999" }, "", 3_600_000],
    [403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1900000000" }, "", 3_600_000],
    [200, {}, '{"errors":[{"message":"You have exceeded a secondary rate limit"}]}', 60_000],
    [403, {}, "You have exceeded a secondary rate limit", 60_000],
    [403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1800000600" }, "", 600_000],
  ])("%i with %j %s stops every replica's writes", async (status, headers, text, wait) => {
    const allowance = await budget.admit("event");
    send.mockResolvedValueOnce(reply(status, headers, text));
    await allowance.send(...WRITE);
    expect((await allowance.send(...WRITE)).status).toBe(429);
    expect(send).toHaveBeenCalledTimes(1);
    expect(await replica.admit("event")).toBe(wait);
    expect(await other.admit("event")).toHaveProperty("send");
  });

  test("an outage doesn't spend the minute, and its end is kept for taking a pass back", async () => {
    send.mockResolvedValue(reply(503));
    for (let count = 0; count < 300; count++) {
      const allowance = await budget.admit("event");
      await allowance.send(...WRITE);
      allowance.release();
    }
    send.mockResolvedValue(reply());
    expect(await spend([budget])).toBe(171);
    expect(await budget.admit("event", true)).toHaveProperty("send");
  });

  test("work that can wait leaves events a third of the minute's query time", async () => {
    send.mockImplementation(async () => (jest.advanceTimersByTime(1000), reply()));
    expect(await spend([budget], { priority: "sweep", calls: [READ] })).toBe(41);
    expect(await budget.admit("event")).toHaveProperty("send");
  });

  test.each([
    ["a lack of permission", 403, "Resource not accessible by integration"],
    ["an order about a rate limit", 200, '{"data":{"text":"secondary rate limit"}}'],
    ["a path about one", 200, '{"errors":[{"type":"NOT_FOUND","message":"No file for path rate limit.md"}]}'],
  ])("%s stops nothing", async (_, status, text) => {
    send.mockResolvedValueOnce(reply(status, {}, text));
    await (await budget.admit("event")).send(...WRITE);
    expect(await budget.admit("event")).toHaveProperty("send");
  });

  test("the last fifth of the hourly limit is kept for events", async () => {
    const headers = { "x-ratelimit-limit": "5000", "x-ratelimit-remaining": "999", "x-ratelimit-reset": "1800000600" };
    send.mockResolvedValueOnce(reply(200, headers));
    await (await budget.admit("event")).send(...READ);
    expect(await budget.admit("recheck")).toBe(600_000);
    expect(await budget.admit("event")).toHaveProperty("send");
  });
});

test.each([
  ["one process makes 100 requests at once", 1, 100],
  ["replicas together stay under that", 2, 90],
])("%s", async (_, count, atOnce) => {
  const send = jest.fn(() => new Promise(() => {}));
  const { tally } = memoryBackend();
  const replicas = Array.from({ length: count }, () => createBudget(1, tally, send));
  await replicas.at(-1).admit("event");
  for (const replica of replicas) {
    const allowance = await replica.admit("event");
    for (let count = 0; count < 200; count++) void allowance.send(...READ);
  }
  await eventually(() => send.mock.calls.length > 0);
  expect(send).toHaveBeenCalledTimes(atOnce);
});

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { Count, Priority, Tally } from "../../../platform/app.ts";
import type { Reply, Send } from "../../http.ts";
import { readLimits } from "../api/failures.ts";

export const MAX_INSTALLATIONS = 10_000;

const POINTS_A_MINUTE = { rest: 900, graphql: 2000 };
const WRITE_POINTS = 5;
const LEAST_HOURLY_LIMIT = 5000;
/** GitHub allows 100. Replicas divide these, and learn of each other a moment late. */
const REQUESTS_AT_ONCE = 90;
/** GitHub allows 60 s of queries a minute, by their response times. Work that can wait leaves the rest to events. */
const BACKGROUND_QUERY_MS = 40_000;
/** This much of the hourly limit is kept for events. */
const RESERVE = 0.2;

/** New work starts below this part of a minute's points, so that work under way can finish, and has this part of the hour's. */
const PARTS: Record<Priority, { minute: number; hour: number }> = {
  event: { minute: 0.95, hour: Infinity },
  recheck: { minute: 0.9, hour: 0.5 },
  sweep: { minute: 0.8, hour: 0.2 },
  pass: { minute: 0.7, hour: 0.2 },
  badge: { minute: 0.5, hour: 0.1 },
};

const MINUTE = { length: 60_000, step: 2000 };
const HOUR = { length: 3_600_000, step: 300_000 };
const PRESENCE = { length: 10_000, step: 10_000 };

/** Stands for a request that is not sent, since GitHub has asked for a wait. */
const NOT_SENT: Reply = { status: 429, headers: {}, text: "GitHub's rate limit is used up" };

type Api = keyof typeof POINTS_A_MINUTE;

/** What a wait stops: one API's calls, every call, or all work but events. */
type Scope = Api | "all" | "background";

/** What one piece of work may spend. */
export interface Allowance {
  /** Counts each request, and answers 429 by itself while GitHub has asked for a wait. */
  send: Send;
  /** Milliseconds until both APIs may be called again. */
  waitMs(): number;
  /** Points left in the priority's part of the hour. A call counts as one. */
  room(): number;
  /** Takes more from that part, for a query that costs more. */
  charge(points: number): void;
  /** Gives back the points that were set aside and not spent. */
  release(): void;
}

export interface Budget {
  /** Sets aside one read and one write. A number is the milliseconds to wait before asking again. */
  admit(installation: number, priority: Priority, urgent?: boolean): Promise<Allowance | number>;
  /** For requests that the App makes in its own name. They cost no points, but obey that installation's waits. */
  free(installation: number): Send;
}

/** What this process knows of one installation. */
interface Account {
  requests: PQueue;
  waitsUntil: Partial<Record<Scope, number>>;
  hourlyLimit: number;
  add(counts: Count[]): Promise<Count[]>;
  send: Send;
}

/** Keeps each installation within GitHub's limits. Points are counted by the minute, so calls are never spaced. */
export function createBudget(tally: Tally, send: Send): Budget {
  const replica = `replica.${randomUUID()}`;
  const accounts = new LRUCache<number, Account>({
    max: MAX_INSTALLATIONS,
    memoMethod: (installation) => ({
      requests: new PQueue({ concurrency: REQUESTS_AT_ONCE }),
      waitsUntil: {},
      hourlyLimit: LEAST_HOURLY_LIMIT,
      add: (counts) => tally.add(`github/${installation}`, counts),
      send,
    }),
  });

  return {
    async admit(installation, priority, urgent) {
      const account = accounts.memo(installation);
      const isEvent = priority === "event";
      const reserved = { rest: count("rest", WRITE_POINTS, MINUTE), graphql: count("graphql", 1, MINUTE) };
      const claims = [reserved.rest, reserved.graphql, ...(isEvent ? [] : [count(priority, 1, HOUR)])];
      const counts = await account.add([...claims, count(replica, 1, PRESENCE)]);
      learnFromReplicas(account, counts);

      const part = urgent ? 1 : PARTS[priority].minute;
      // An event goes ahead while only reading is stopped, since it may have a green to take back.
      const wait = Math.max(
        waitOf(account, isEvent ? ["rest"] : ["rest", "graphql", "background"]),
        waitFor(counts, "rest", part * POINTS_A_MINUTE.rest),
        waitFor(counts, "graphql", part * POINTS_A_MINUTE.graphql),
        isEvent ? 0 : waitFor(counts, "query-ms", BACKGROUND_QUERY_MS),
        waitFor(counts, priority, hourlyPart(account, priority)),
      );
      if (wait === 0) return allow(account, reserved, priority, totalOf(counts, priority) - 1);
      note(account, claims.map(refund));
      return wait;
    },
    free: (installation) => (url, init) => call(accounts.memo(installation), "rest", url, init),
  };
}

function allow(account: Account, reserved: Record<Api, Count>, priority: Priority, spentBefore: number): Allowance {
  const admitted = Date.now();
  const unspent = { rest: reserved.rest.amount, graphql: reserved.graphql.amount };
  const isTimed = (api: Api): boolean => api === "graphql" && priority !== "event";
  let charged = 0;

  function charge(points: number): void {
    // Admission paid for the first point of the hour.
    const owed = charged === 0 ? points - 1 : points;
    charged += points;
    if (priority !== "event" && owed > 0) note(account, [count(priority, owed, HOUR)]);
  }

  async function pay(api: Api, points: number): Promise<Count> {
    charge(1);
    if (unspent[api] >= points && Date.now() - admitted < MINUTE.step) {
      unspent[api] -= points;
      return { ...reserved[api], amount: points };
    }
    for (;;) {
      const claim = count(api, points, MINUTE);
      const counts = await account.add([claim]);
      const wait = Math.max(
        waitFor(counts, api, POINTS_A_MINUTE[api]),
        isTimed(api) ? waitFor(counts, "query-ms", BACKGROUND_QUERY_MS) : 0,
      );
      if (wait === 0) return claim;
      note(account, [refund(claim)]);
      await sleep(Math.min(wait, MINUTE.step));
    }
  }

  return {
    async send(url, init) {
      const api = init.method === "POST" && url.endsWith("/graphql") ? "graphql" : "rest";
      if (waitOf(account, [api]) > 0) return NOT_SENT;
      const paid = await pay(api, api === "graphql" || init.method === "GET" ? 1 : WRITE_POINTS);
      const started = Date.now();
      let reply: Reply | undefined;
      try {
        return (reply = await call(account, api, url, init));
      } finally {
        // Requests that an outage swallows must not leave the minute spent when it ends.
        if (!reply || reply.status >= 500) note(account, [refund(paid)]);
        if (isTimed(api)) note(account, [count("query-ms", Date.now() - started, MINUTE)]);
      }
    },
    waitMs: () => waitOf(account, ["rest", "graphql"]),
    room: () => hourlyPart(account, priority) - spentBefore - charged,
    charge,
    release() {
      const left = (["rest", "graphql"] as const).map((api) => ({ ...reserved[api], amount: -unspent[api] }));
      if (left.some(({ amount }) => amount < 0)) note(account, left);
    },
  };
}

function call(account: Account, api: Api, ...request: Parameters<Send>): Promise<Reply> {
  return account.requests.add(async () => {
    if (waitOf(account, [api]) > 0) return NOT_SENT;
    const reply = await account.send(...request);
    const { hourly, waitMs } = readLimits(reply);
    account.hourlyLimit = hourly?.limit || account.hourlyLimit;
    if (hourly && hourly.remaining < RESERVE * hourly.limit) startWait(account, "background", hourly.resetMs);
    if (hourly?.remaining === 0) startWait(account, api, hourly.resetMs);
    if (waitMs !== undefined) startWait(account, "all", waitMs);
    return reply;
  });
}

/** It lasts the whole window and one step more, which covers the time until GitHub has counted the request. */
function count(name: string, amount: number, { length, step }: typeof MINUTE): Count {
  return { name, amount, until: Math.ceil((Date.now() + length) / step) * step + step };
}

function refund(claim: Count): Count {
  return { ...claim, amount: -claim.amount };
}

/** Nothing waits for these, and one that is lost only makes the budget inexact until it expires. */
function note(account: Account, counts: Count[]): void {
  account.add(counts).catch(() => undefined);
}

function totalOf(counts: Count[], name: string): number {
  return counts.reduce((sum, count) => (count.name === name ? sum + count.amount : sum), 0);
}

/** Milliseconds until the counts of one name are down to `limit`. */
function waitFor(counts: Count[], name: string, limit: number): number {
  let excess = totalOf(counts, name) - limit;
  if (excess <= 0) return 0;
  for (const { until, amount } of counts.filter((count) => count.name === name).sort((a, b) => a.until - b.until)) {
    excess -= amount;
    if (excess <= 0) return Math.max(1, until - Date.now());
  }
  return 0;
}

function hourlyPart({ hourlyLimit }: Account, priority: Priority): number {
  return Math.ceil(PARTS[priority].hour * hourlyLimit);
}

function waitOf({ waitsUntil }: Account, scopes: Scope[]): number {
  return Math.max(0, ...["all" as const, ...scopes].map((scope) => (waitsUntil[scope] ?? 0) - Date.now()));
}

function startWait(account: Account, scope: Scope, ms: number): void {
  const until = Date.now() + ms;
  if (until <= (account.waitsUntil[scope] ?? 0)) return;
  account.waitsUntil[scope] = until;
  note(account, [{ name: `wait.${scope}`, until, amount: 1 }]);
}

/** Takes in what other replicas have noted: their waits, and that they are at work on this installation too. */
function learnFromReplicas(account: Account, counts: Count[]): void {
  const replicas = new Set<string>();
  for (const { name, until } of counts) {
    if (name.startsWith("replica.")) replicas.add(name);
    if (!name.startsWith("wait.")) continue;
    const scope = name.slice("wait.".length) as Scope;
    account.waitsUntil[scope] = Math.max(account.waitsUntil[scope] ?? 0, until);
  }
  account.requests.concurrency = Math.max(1, Math.floor(REQUESTS_AT_ONCE / (replicas.size || 1)));
}

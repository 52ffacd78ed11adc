import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Count, Priority, Tally } from "../../../platform/app.ts";
import type { Reply, Send } from "../../http.ts";
import { readLimits } from "../api/failures.ts";

const POINTS_A_MINUTE = { rest: 900, graphql: 2000 };
const WRITE_POINTS = 5;
const LEAST_HOURLY_LIMIT = 5000;
/** GitHub allows 100. Replicas divide fewer, since they learn of each other a moment late. */
const REQUESTS_AT_ONCE = { alone: 100, together: 90 };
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
const NOT_SENT: Reply = { status: 429, headers: {}, body: "GitHub's rate limit is used up" };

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
  admit(priority: Priority, urgent?: boolean): Promise<Allowance | number>;
  /** For requests that the App makes in its own name. They cost no points, but obey the waits. */
  sendFree: Send;
}

/** Keeps one installation within GitHub's limits. Points are counted by the minute, so calls are never spaced. */
export function createBudget(installation: number, tally: Tally, send: Send): Budget {
  const replica = `replica.${randomUUID()}`;
  const requests = new PQueue({ concurrency: REQUESTS_AT_ONCE.alone });
  const waitsUntil = new Map<string, number>();
  let hourlyLimit = LEAST_HOURLY_LIMIT;

  const add = (counts: Count[]): Promise<Count[]> => tally.add(`github/${installation}`, counts);
  /** Nothing waits for these, and one that is lost only makes the budget inexact until it expires. */
  const note = (...counts: Count[]): void => void add(counts).catch(() => undefined);
  const hourlyPart = (priority: Priority): number => Math.ceil(PARTS[priority].hour * hourlyLimit);

  function waitOf(...scopes: Scope[]): number {
    return Math.max(0, ...["all", ...scopes].map((scope) => (waitsUntil.get(`wait.${scope}`) ?? 0) - Date.now()));
  }

  function startWait(scope: Scope, ms: number): void {
    const [name, until] = [`wait.${scope}`, Date.now() + ms];
    if (until <= (waitsUntil.get(name) ?? 0)) return;
    waitsUntil.set(name, until);
    note({ name, until, amount: 1 });
  }

  /** Takes in what other replicas have noted: their waits, and that they are at work on this installation too. */
  function learnFromReplicas(counts: Count[]): void {
    const replicas = new Set<string>();
    for (const { name, until } of counts) {
      if (name.startsWith("replica.")) replicas.add(name);
      if (name.startsWith("wait.")) waitsUntil.set(name, Math.max(waitsUntil.get(name) ?? 0, until));
    }
    const { size } = replicas;
    requests.concurrency = size > 1 ? Math.floor(REQUESTS_AT_ONCE.together / size) || 1 : REQUESTS_AT_ONCE.alone;
  }

  function call(api: Api, ...request: Parameters<Send>): Promise<Reply> {
    return requests.add(async () => {
      if (waitOf(api) > 0) return NOT_SENT;
      const reply = await send(...request);
      const { hourly, waitMs } = readLimits(reply);
      hourlyLimit = hourly?.limit || hourlyLimit;
      if (hourly && hourly.remaining < RESERVE * hourly.limit) startWait("background", hourly.resetMs);
      if (hourly?.remaining === 0) startWait(api, hourly.resetMs);
      if (waitMs !== undefined) startWait("all", waitMs);
      return reply;
    });
  }

  function allow(priority: Priority, reserved: Record<Api, Count>, spentInHour: number): Allowance {
    const admitted = Date.now();
    let charged = 0;

    function charge(points: number): void {
      // Admission paid for the first point of the hour.
      const owed = charged === 0 ? points - 1 : points;
      charged += points;
      if (priority !== "event" && owed > 0) note(count(priority, owed, HOUR));
    }

    async function pay(api: Api, points: number, isTimed: boolean): Promise<Count> {
      const left = reserved[api];
      if (left.amount >= points && Date.now() - admitted < MINUTE.step) {
        reserved[api] = { ...left, amount: left.amount - points };
        return { ...left, amount: points };
      }
      for (;;) {
        const claim = count(api, points, MINUTE);
        const counts = await add([claim]);
        const limits = { [api]: POINTS_A_MINUTE[api], "query-ms": isTimed ? BACKGROUND_QUERY_MS : Infinity };
        const wait = waitFor(counts, limits);
        if (wait === 0) return claim;
        note(refund(claim));
        await sleep(Math.min(wait, MINUTE.step));
      }
    }

    return {
      async send(url, init) {
        const api = init.method === "POST" && url.endsWith("/graphql") ? "graphql" : "rest";
        if (waitOf(api) > 0) return NOT_SENT;
        const isTimed = api === "graphql" && priority !== "event";
        charge(1);
        const paid = await pay(api, api === "graphql" || init.method === "GET" ? 1 : WRITE_POINTS, isTimed);
        const started = Date.now();
        let reply: Reply | undefined;
        try {
          return (reply = await call(api, url, init));
        } finally {
          // Requests that an outage swallows must not leave the minute spent when it ends.
          if (!reply || reply.status >= 500) note(refund(paid));
          if (isTimed) note(count("query-ms", Date.now() - started, MINUTE));
        }
      },
      waitMs: () => waitOf("rest", "graphql"),
      room: () => hourlyPart(priority) - spentInHour - charged,
      charge,
      release() {
        const unspent = Object.values(reserved).filter(({ amount }) => amount > 0);
        if (unspent.length > 0) note(...unspent.map(refund));
      },
    };
  }

  return {
    async admit(priority, urgent) {
      const isEvent = priority === "event";
      const reserved = { rest: count("rest", WRITE_POINTS, MINUTE), graphql: count("graphql", 1, MINUTE) };
      const claims = [reserved.rest, reserved.graphql, ...(isEvent ? [] : [count(priority, 1, HOUR)])];
      const counts = await add([...claims, count(replica, 1, PRESENCE)]);
      learnFromReplicas(counts);

      const part = urgent ? 1 : PARTS[priority].minute;
      const limits = {
        rest: part * POINTS_A_MINUTE.rest,
        graphql: part * POINTS_A_MINUTE.graphql,
        "query-ms": isEvent ? Infinity : BACKGROUND_QUERY_MS,
        [priority]: hourlyPart(priority),
      };
      // An event goes ahead while only reading is stopped, since it may have a green to take back.
      const asked = isEvent ? waitOf("rest") : waitOf("rest", "graphql", "background");
      const wait = Math.max(asked, waitFor(counts, limits));
      if (wait === 0) return allow(priority, reserved, totalOf(counts, priority) - 1);
      note(...claims.map(refund));
      return wait;
    },
    sendFree: (url, init) => call("rest", url, init),
  };
}

/** It lasts the whole window and one step more, which covers the time until GitHub has counted the request. */
function count(name: string, amount: number, { length, step }: typeof MINUTE): Count {
  return { name, amount, until: Math.ceil((Date.now() + length) / step) * step + step };
}

function refund(claim: Count): Count {
  return { ...claim, amount: -claim.amount };
}

function totalOf(counts: Count[], name: string): number {
  return counts.reduce((sum, count) => (count.name === name ? sum + count.amount : sum), 0);
}

/** Milliseconds until the counts of each name are down to its limit. */
function waitFor(counts: Count[], limits: Record<string, number>): number {
  const waits = Object.entries(limits).map(([name, limit]) => {
    let excess = totalOf(counts, name) - limit;
    if (excess <= 0) return 0;
    const byExpiry = counts.filter((count) => count.name === name).sort((one, other) => one.until - other.until);
    const { until = 0 } = byExpiry.find(({ amount }) => (excess -= amount) <= 0) ?? {};
    return Math.max(1, until - Date.now());
  });
  return Math.max(...waits);
}

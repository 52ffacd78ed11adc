import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { Fetch, Reply } from "../api/pooled-fetch.ts";
import { heldReply, readHolds, type Api, type Holds, type Scope } from "./read-holds.ts";
import { SHARES, type Share } from "./shares.ts";
import { MAX_INSTALLATIONS, totalOf, waitFor, type Count, type Tally } from "./tally.ts";

const POINTS_A_MINUTE = { rest: 900, graphql: 2000 };
const WRITE_POINTS = 5;
const LEAST_HOURLY_LIMIT = 5000;
/** GitHub allows 100. Replicas divide these, and learn of each other a moment late. */
const REQUESTS_AT_ONCE = 90;
/** New work starts below this part of a minute's points, so that work under way can finish. */
const ADMITTED = 0.95;

const MINUTE = { length: 60_000, step: 2000 };
const HOUR = { length: 3_600_000, step: 300_000 };
const PRESENCE = { length: 10_000, step: 10_000 };

/** What one piece of work may spend. */
export interface Allowance {
  /** Counts each request, and answers 429 by itself while GitHub has asked for a wait. */
  fetch: Fetch;
  /** The same for a request that the App makes in its own name, which costs the installation nothing. */
  freeFetch: Fetch;
  /** Milliseconds until an API may be called again. */
  heldFor(api: Api): number;
  /** Points left in the work's share of the hour. A call counts as one. */
  room(): number;
  /** Takes more from that share, for a query that costs more. */
  charge(points: number): void;
  /** Gives back the points that were set aside and not spent. */
  release(): void;
}

export interface Budget {
  /** Sets aside one read and one write. A number is the milliseconds to wait before asking again. */
  admit(installation: number, share?: Share): Promise<Allowance | number>;
}

/** What this process knows of one installation. */
interface Account {
  requests: PQueue;
  holds: Holds;
  hourlyLimit: number;
  add(counts: Count[]): Promise<Count[]>;
}

/** Keeps each installation within GitHub's limits. Points are counted by the minute, so calls are never spaced. */
export function createBudget(tally: Tally, send: Fetch): Budget {
  const replica = `replica.${randomUUID()}`;
  const accounts = new LRUCache<number, Account>({
    max: MAX_INSTALLATIONS,
    memoMethod: (installation) => ({
      requests: new PQueue({ concurrency: REQUESTS_AT_ONCE }),
      holds: {},
      hourlyLimit: LEAST_HOURLY_LIMIT,
      add: (counts) => tally.add(installation, counts),
    }),
  });

  return {
    async admit(installation, share) {
      const account = accounts.memo(installation);
      const reserved = { rest: count("rest", WRITE_POINTS, MINUTE), graphql: count("graphql", 1, MINUTE) };
      const claims = [reserved.rest, reserved.graphql, ...(share ? [count(share, 1, HOUR)] : [])];
      const counts = await account.add([...claims, count(replica, 1, PRESENCE)]);
      learn(account, counts);

      const part = share ? SHARES[share].minute : ADMITTED;
      // An event goes ahead while only reading is stopped, since it may have a green to take back.
      const wait = Math.max(
        heldFor(account, share ? ["all", "rest", "graphql", "shares"] : ["all", "rest"]),
        waitFor(counts, "rest", part * POINTS_A_MINUTE.rest),
        waitFor(counts, "graphql", part * POINTS_A_MINUTE.graphql),
        share ? waitFor(counts, share, hourlyShare(account, share)) : 0,
      );
      if (wait === 0) return allow(account, send, reserved, share, share ? totalOf(counts, share) - 1 : 0);
      note(account, claims.map(refund));
      return wait;
    },
  };
}

function allow(
  account: Account,
  send: Fetch,
  reserved: Record<Api, Count>,
  share: Share | undefined,
  spentBefore: number,
): Allowance {
  const admitted = Date.now();
  const unspent = { rest: reserved.rest.amount, graphql: reserved.graphql.amount };
  let charged = 0;

  function charge(points: number): void {
    // Admission paid for the share's first point.
    const owed = charged === 0 ? points - 1 : points;
    charged += points;
    if (share && owed > 0) note(account, [count(share, owed, HOUR)]);
  }

  async function pay(api: Api, points: number): Promise<void> {
    charge(1);
    if (unspent[api] >= points && Date.now() - admitted < MINUTE.step) {
      unspent[api] -= points;
      return;
    }
    for (;;) {
      const claim = count(api, points, MINUTE);
      const wait = waitFor(await account.add([claim]), api, POINTS_A_MINUTE[api]);
      if (wait === 0) return;
      note(account, [refund(claim)]);
      await sleep(Math.min(wait, MINUTE.step));
    }
  }

  function call(api: Api, ...[url, init]: Parameters<Fetch>): Promise<Reply> {
    return account.requests.add(async () => {
      if (heldFor(account, ["all", api]) > 0) return heldReply(url);
      const reply = await send(url, init);
      hold(account, await readHolds(api, reply));
      return reply;
    });
  }

  return {
    async fetch(url, init) {
      const api = init.method === "POST" && url.endsWith("/graphql") ? "graphql" : "rest";
      if (heldFor(account, ["all", api]) > 0) return heldReply(url);
      await pay(api, api === "graphql" || init.method === "GET" ? 1 : WRITE_POINTS);
      const reply = await call(api, url, init);
      account.hourlyLimit = Number(reply.headers.get("x-ratelimit-limit")) || account.hourlyLimit;
      return reply;
    },
    freeFetch: (url, init) => call("rest", url, init),
    heldFor: (api) => heldFor(account, ["all", api]),
    room: () => (share ? hourlyShare(account, share) - spentBefore - charged : Infinity),
    charge,
    release() {
      const left = (["rest", "graphql"] as const).map((api) => ({ ...reserved[api], amount: -unspent[api] }));
      if (left.some(({ amount }) => amount < 0)) note(account, left);
    },
  };
}

/** It lasts the whole window and one step more, which covers the time until GitHub has counted the request. */
function count(name: string, amount: number, { length, step }: typeof MINUTE): Count {
  return { name, amount, until: Math.ceil((Date.now() + length) / step) * step + step };
}

function hourlyShare({ hourlyLimit }: Account, share: Share): number {
  return Math.ceil(SHARES[share].hour * hourlyLimit);
}

function refund(claim: Count): Count {
  return { ...claim, amount: -claim.amount };
}

/** Nothing waits for these, and one that is lost only makes the budget inexact until it expires. */
function note(account: Account, counts: Count[]): void {
  account.add(counts).catch(() => undefined);
}

function heldFor({ holds }: Account, scopes: Scope[]): number {
  return Math.max(0, ...scopes.map((scope) => (holds[scope] ?? 0) - Date.now()));
}

function hold(account: Account, holds: Holds): void {
  for (const [scope, until] of Object.entries(holds) as [Scope, number][]) {
    if (until <= (account.holds[scope] ?? 0)) continue;
    account.holds[scope] = until;
    note(account, [{ name: `hold.${scope}`, until, amount: 1 }]);
  }
}

/** Takes in what other replicas have noted: their holds, and that they are at work on this installation too. */
function learn(account: Account, counts: Count[]): void {
  const replicas = new Set<string>();
  for (const { name, until } of counts) {
    if (name.startsWith("replica.")) replicas.add(name);
    if (!name.startsWith("hold.")) continue;
    const scope = name.slice("hold.".length) as Scope;
    account.holds[scope] = Math.max(account.holds[scope] ?? 0, until);
  }
  account.requests.concurrency = Math.max(1, Math.floor(REQUESTS_AT_ONCE / (replicas.size || 1)));
}

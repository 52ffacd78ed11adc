import PQueue from "p-queue";
import { ForgeError } from "../../../model/forge-error.ts";
import type { PlatformOptions } from "../../../platform/platform.ts";
import type { Connection } from "./client.ts";
import { createLookUp, type LookUp } from "./look-up.ts";

const AT_ONCE = { calls: 8, largeQueries: 3 };

/** In milliseconds. The hourly limit lifts within `most`, so one that doesn't is something else. */
const WAIT = { unnamed: 60_000, margin: 1000, most: 75 * 60_000 };

type Around = <T>(call: () => Promise<T>) => Promise<T>;

function wrapped({ octokit, ...repository }: Connection, around: Around): Connection {
  const wrap = <F extends (...args: never[]) => Promise<unknown>>(call: F): F =>
    ((...args) => around(() => call(...args))) as F;
  return { ...repository, octokit: { request: wrap(octokit.request), graphql: wrap(octokit.graphql) } };
}

function inTurn(concurrency: number): Around {
  const queue = new PQueue({ concurrency });
  return (call) => queue.add(call);
}

function patiently(waitOut: PlatformOptions["waitOut"]): Around {
  return async (call) => {
    for (const end = Date.now() + WAIT.most; ;) {
      try {
        return await call();
      } catch (error) {
        if (!waitOut || !(error instanceof ForgeError) || error.kind !== "limited") throw error;
        const ms = Math.max(error.waitMs ?? WAIT.unnamed, 0) + WAIT.margin;
        if (Date.now() + ms > end) throw error;
        await waitOut(ms);
      }
    }
  };
}

/** For reading hundreds of pull requests side by side, since GitHub refuses a crowd of calls. It is not for writes. */
export function inBulk(
  direct: Connection,
  waitOut?: PlatformOptions["waitOut"],
): { connection: Connection; lookUp: LookUp } {
  const connection = wrapped(wrapped(direct, patiently(waitOut)), inTurn(AT_ONCE.calls));
  return { connection, lookUp: createLookUp(wrapped(connection, inTurn(AT_ONCE.largeQueries))) };
}

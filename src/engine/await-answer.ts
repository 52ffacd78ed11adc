import { setTimeout } from "node:timers/promises";
import type { Decision } from "../model/decision.ts";
import { ForgeError } from "../model/forge-error.ts";
import type { Platform } from "../platform/platform.ts";
import { ifOpen, judgePull, pullName } from "./judge-pull.ts";
import { settle } from "./evaluate/settle.ts";

/** In milliseconds. A verdict takes minutes or hours, so the pause grows until it is one look a minute. */
const PAUSE = { first: 5000, growth: 1.5, longest: 60_000 };

/** How many looks in a row may fail before the failure is the answer. */
const MAX_FAILURES = 5;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

/** An outage or a rate limit may pass, so it is one look's answer. */
function unlessLasting(error: unknown): ForgeError {
  if (error instanceof ForgeError && (error.kind === "unanswered" || error.kind === "limited")) return error;
  throw error;
}

/** Judges a pull request until it no longer waits, or the time is up. It may be merged between two looks. */
export async function awaitAnswer(
  { repository, facts, merger }: Platform,
  number: number,
  timeoutMs = Infinity,
  clock: Clock = { now: () => performance.now(), sleep: setTimeout },
): Promise<Decision | "merged"> {
  const deadline = clock.now() + timeoutMs;
  let last: Decision["pull"] | undefined;

  async function look(): Promise<Decision | "merged"> {
    // One read shows that it still waits. Only the answer that is given needs its siblings too.
    const read =
      last && clock.now() < deadline
        ? await facts.readPull({ number, branch: last.branch }, { head: last.head })
        : undefined;
    const own = read?.facts && (await settle(read.facts, facts));
    if (own?.state === "waiting") return own;
    const found = await judgePull(facts, { number });
    if (found === "closed" && (await merger.route(number)).pull.state === "merged") return "merged";
    const { decision } = ifOpen(found, pullName(repository, number));
    last = decision.pull;
    return decision;
  }

  for (let pause = PAUSE.first, failures = 0; ; pause = Math.min(pause * PAUSE.growth, PAUSE.longest)) {
    const answer = await look().catch(unlessLasting);
    if (answer === "merged") return answer;
    const failed = answer instanceof ForgeError;
    failures = failed || answer.unsettled ? failures + 1 : 0;
    const left = deadline - clock.now();
    const isLast = left <= 0 || failures >= MAX_FAILURES;
    if (failed && isLast) throw answer;
    if (!failed && (isLast || (!answer.unsettled && answer.state !== "waiting"))) return answer;
    await clock.sleep(Math.min(left, Math.max(pause, (failed && answer.waitMs) || 0)));
  }
}

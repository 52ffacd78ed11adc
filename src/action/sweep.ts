import { spread, sweepTargets } from "../engine/evaluate/open-targets.ts";
import { MAX_WAIT_MS } from "../engine/reconcile/retry.ts";
import { gateTargets, type Gated } from "./gate-targets.ts";
import type { Run } from "./runner.ts";

/** This part of the hourly limit is kept for events. */
const RESERVE = 1 / 3;
/** Results that look current get this part of the limit, less the calls of the evaluations that are under way. */
const UNTRUSTED = { part: 1 / 3, underWay: 60, limitUnlessTold: 1000 };
/** Where such results can be trusted, one is judged anyway, and more until the run has made this many calls. */
const TRUSTED_CALLS = 13;

interface Swept {
  results: Gated[];
  /** Heads that it had to leave to a later run. */
  deferred: number;
}

/** Whether work that can wait may go on. It sits out a short wait first. */
export async function maySweep({ meter, sleep }: Run): Promise<boolean> {
  const [hourly, waitMs] = [meter.hourly(), meter.waitMs()];
  if (waitMs > MAX_WAIT_MS || (hourly && hourly.remaining < RESERVE * hourly.limit)) return false;
  await sleep(waitMs);
  return true;
}

/**
 * Judges the stale results, and then some of the others, or all of them. Runs share no state: the
 * results tell the next one what is still stale, and the clock whose turn it is.
 */
export async function sweep(run: Run, which: "all" | "stale"): Promise<Swept> {
  const { meter, platform, posts } = run;
  const { stale, current, restsOnTeams } = await sweepTargets(platform.facts).catch(async (error: unknown) => {
    if (meter.waitMs() > 0 && (await maySweep(run))) return sweepTargets(platform.facts);
    throw error;
  });
  const start = Math.floor(current.length * spread(Math.floor(Date.now() / 3_600_000)));
  const inTurn = [...current.slice(start), ...current.slice(0, start)];
  const owed = which === "all" ? [...stale, ...inTurn] : stale;
  const results = await gateTargets(run, owed, { mayStart: () => maySweep(run) });
  const judged = new Set(results.map(({ commit }) => commit));
  const deferred = owed.filter(({ commit }) => !judged.has(commit)).length;
  if (deferred > 0) return { results, deferred };

  // Any workflow can post with a job's token, and so make a result look current.
  const trusted = posts === "check" && !restsOnTeams;
  const { limit = UNTRUSTED.limitUnlessTold } = meter.hourly() ?? {};
  const calls = trusted ? Math.max(TRUSTED_CALLS, meter.calls() + 1) : UNTRUSTED.part * limit - UNTRUSTED.underWay;
  const others = await gateTargets(
    run,
    inTurn.filter(({ commit }) => !judged.has(commit)),
    { mayStart: async () => meter.calls() < calls && maySweep(run), atOnce: trusted ? 1 : undefined },
  );
  return { results: [...new Map([...results, ...others].map((one) => [one.commit, one])).values()], deferred };
}

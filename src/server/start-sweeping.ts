import { totalOf } from "../forges/github/installations/tally.ts";
import { NO_INSTALLATION } from "./job.ts";
import type { Services } from "./jobs/job-context.ts";
import type { Backend } from "./queue/backend.ts";

/** Sweeps now, when the backend returns from an absence, and once in each interval among all replicas. */
export function startSweeping(services: Services, backend: Backend, seconds: number): void {
  const interval = 1000 * seconds;
  const startRound = (): Promise<void> =>
    services.enqueue({ kind: "round", installation: NO_INSTALLATION, share: "sweep" });
  const failed = (error: unknown): void => services.log.warn({ err: error }, "Could not start a sweep");

  /** The first replica to count itself into this interval has the turn. */
  async function claimTurn(): Promise<boolean> {
    const until = (Math.floor(Date.now() / interval) + 1) * interval;
    const counts = await backend.tally.add(NO_INSTALLATION, [{ name: `round.${until}`, until, amount: 1 }]);
    return totalOf(counts, `round.${until}`) === 1;
  }

  const timer = setInterval(() => {
    if (!backend.reachable()) return;
    claimTurn()
      .then((mine) => (mine ? startRound() : undefined))
      .catch(failed);
  }, interval);
  services.stopping.addEventListener("abort", () => clearInterval(timer));

  const sweepNow = (): void => void claimTurn().then(startRound).catch(failed);
  backend.onReturn(sweepNow);
  sweepNow();
}

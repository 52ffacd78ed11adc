import { createForgeCache } from "../../src/forges/github/facts/forge-cache.ts";
import type { Target } from "../../src/model/target.ts";
import type { Repository } from "../../stand-in/model/repository.ts";
import { judgeAndPublish } from "../support/gate.ts";

const MOST_EVALUATIONS = 40;

/** The least that a host does with an event: judge, publish, follow up and retry. */
export function createHost(repo: Repository, as: "check" | "status") {
  const cache = createForgeCache();
  return async (target: Target, published: (commit: string, codes: string[]) => void) => {
    const queue = [target];
    for (const [count, next] of queue.entries()) {
      if (count === MOST_EVALUATIONS) throw new Error("The evaluations never came to an end.");
      const lagging = repo.github.lags.size > 0;
      const { outcome, followUps, retry } = await judgeAndPublish(repo, next, { as, cache });
      if (outcome)
        published(
          outcome.commit,
          outcome.decisions.flatMap(({ refusals }) => refusals.map(({ code }) => code)),
        );
      queue.push(...followUps);
      if (retry && lagging) queue.push(next);
    }
  };
}

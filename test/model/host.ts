import { judgeCommit } from "../../src/engine/evaluate/judge-commit.ts";
import type { Target } from "../../src/model/target.ts";
import { createForgeCache } from "../../src/forges/github/facts/forge-cache.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { publish } from "../../src/forges/github/results/publish.ts";
import type { Repository } from "../../stand-in/model/repository.ts";
import { hostOn } from "../support/connection.ts";

const MOST_EVALUATIONS = 40;

/** The least that a host does with an event: judge, publish, follow up and retry. */
export function createHost(repo: Repository, as: "check" | "status") {
  const { github } = repo;
  const { connection, self } = hostOn(repo, as);
  const forge = createForge(connection, { self, posts: as, cache: createForgeCache() });

  return async (target: Target, published: (commit: string, codes: string[]) => void) => {
    const queue = [target];
    for (const [count, next] of queue.entries()) {
      if (count === MOST_EVALUATIONS) throw new Error("The evaluations never came to an end.");
      const lagging = github.lags.size > 0;
      const { outcome, followUps, retry } = await judgeCommit(forge, next);
      if (outcome) await publish(connection, outcome, { as });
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

import PQueue from "p-queue";
import type { History } from "../../../platform/history.ts";
import { causeOf } from "../../../model/cause-of.ts";
import type { FactSource } from "../../../platform/facts.ts";
import type { Fact } from "../../../model/facts.ts";
import { keyOf, type Question, type QuestionKind } from "../../../model/question.ts";
import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { createFactSource } from "../facts/fact-source.ts";
import { createForgeCache } from "../facts/forge-cache.ts";
import { hadGateBy } from "./had-gate-by.ts";
import { pastFields, pastPullOf, type PastNodes } from "./past-pull-node.ts";
import { readHistories } from "./read-histories.ts";
import { readInBatches } from "./read-in-batches.ts";
import { readMerges } from "./read-merges.ts";
import { readOverview } from "./read-overview.ts";
import { readPushes } from "./read-pushes.ts";

const CALLS_AT_ONCE = 8;
const PULLS_A_QUERY = 40;
/** A pull request with more commits than this weighs more than one. */
const USUAL_COMMITS = 8;
const COMMITS_A_QUERY = 300;

/** Many pull requests put the same question of these kinds. */
const SHARED = new Set<QuestionKind>(["team", "can-push", "branch-tip", "merged-from"]);

/** Hundreds of pull requests are judged side by side, and GitHub refuses a crowd of calls. */
function limited({ octokit, owner, name }: Connection): Connection {
  const queue = new PQueue({ concurrency: CALLS_AT_ONCE });
  const inTurn = <F extends (...args: never[]) => Promise<unknown>>(call: F): F =>
    ((...args) => queue.add(() => call(...args))) as F;
  return { owner, name, octokit: { request: inTurn(octokit.request), graphql: inTurn(octokit.graphql) } };
}

function sharing(source: FactSource): FactSource {
  const asked = new Map<string, Promise<Fact<unknown>[]>>();
  const answer = (question: Question): Promise<Fact<unknown>[]> => {
    const facts = asked.get(keyOf(question)) ?? source.answer([question]);
    if (SHARED.has(question.kind)) asked.set(keyOf(question), facts);
    return facts;
  };
  return { answer: async (questions) => (await Promise.all(questions.map(answer))).flat() };
}

export function createHistory(unlimited: Connection): History {
  const connection = limited(unlimited);
  const budgets = { pulls: { weight: PULLS_A_QUERY }, commits: { weight: COMMITS_A_QUERY } };
  return {
    ...sharing(createFactSource(connection, createForgeCache())),
    overview: () => readOverview(connection),
    merges: (...request) => readMerges(connection, ...request),
    pushes: (branch, since) => readPushes(connection, branch, since),
    hadGateBy: (oid) => hadGateBy(connection, oid),

    async histories(starts) {
      const pages = starts.map(({ oid, count }) => ({ oid, count: Math.min(Math.max(count, 1), 100) }));
      const sizing = { budget: budgets.commits, weightOf: ({ count }: { count: number }) => count };
      return (await readInBatches(pages, sizing, (batch) => readHistories(connection, batch))).flat();
    },

    pastPulls: (requests, onRead) =>
      readInBatches(
        requests,
        {
          budget: budgets.pulls,
          weightOf: ({ merge }) => Math.max(1, Math.min(merge.commitCount, 100) / USUAL_COMMITS),
        },
        async (batch) => {
          const variables = new Variables();
          const fields = batch.map((request, index) => pastFields(request, index, variables)).join("\n");
          const nodes = await queryRepository<PastNodes>(
            connection,
            variables.query("PastPulls", fields),
            variables.values,
          );
          onRead(batch.length);
          return Promise.all(
            batch.map((request, index) =>
              pastPullOf(connection, nodes, request, index).catch((error: unknown) => ({ unreadable: causeOf(error) })),
            ),
          );
        },
      ),
  };
}

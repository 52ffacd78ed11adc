import type { Fact, Facts } from "../../../model/facts.ts";
import { causeOf } from "../../../model/failure.ts";
import { keyOf, type Answer, type Question, type QuestionKind } from "../../../model/question.ts";
import type { FactSource } from "../../../platform/facts.ts";
import type { Connection } from "../api/client.ts";
import { createLookUp, type LookUp } from "../api/look-up.ts";
import type { Self } from "../results/read.ts";
import { REVIEWED_ANSWERS } from "../reviewed/answer.ts";
import { ACCOUNT_ANSWERS } from "./answers/accounts.ts";
import { BRANCH_ANSWERS } from "./answers/branches.ts";
import { createCompare, DIFF_ANSWERS, type Compare } from "./answers/diffs.ts";
import { EARLIER_PULL_ANSWERS } from "./answers/earlier-pulls.ts";
import { OBJECT_ANSWERS } from "./answers/objects.ts";
import { createForgeCache, type ForgeCache } from "./forge-cache.ts";

export interface Tools {
  connection: Connection;
  lookUp: LookUp;
  compare: Compare;
  /** Of the pull request that is being judged, if one is. */
  facts?: Facts;
  self?: Self;
  cache: ForgeCache["answers"];
  /** Puts another question, at no cost if its answer is at hand or on its way. */
  ask: <K extends QuestionKind>(question: Question<K> & { kind: K }) => Promise<Fact<Answer<K>>>;
}

/** Answers each of some kinds of question. One that rejects has failed to read. */
export type Answerers<Kinds extends QuestionKind> = {
  [K in Kinds]: (tools: Tools, question: Question<K>) => Promise<Fact<Answer<K>>>;
};

const ANSWERERS: Answerers<QuestionKind> = {
  ...OBJECT_ANSWERS,
  ...DIFF_ANSWERS,
  ...BRANCH_ANSWERS,
  ...ACCOUNT_ANSWERS,
  ...EARLIER_PULL_ANSWERS,
  ...REVIEWED_ANSWERS,
  "is-checkout": () => Promise.resolve({ unknowable: "a forge has no worktree" }),
};

/** Object ids fix these answers. That someone exists or can push is kept too, since it only tells waiting from refused. */
const KEPT = new Set<QuestionKind>([
  "file",
  "entry",
  "blob",
  "tree",
  "merge-base",
  "history",
  "patch",
  "commit-paths",
  "co-authors",
  "can-push",
  "account-exists",
]);

/** These answers depend on the facts that they are asked with, so another evaluation of the pull request can't share them. */
const OF_THE_FACTS = new Set<QuestionKind>(["reviewed", "editors"]);

function answer<K extends QuestionKind>(tools: Tools, question: Question<K> & { kind: K }): Promise<Fact<unknown>> {
  return ANSWERERS[question.kind](tools, question);
}

export function createFactSource(
  connection: Connection,
  { answers: cache } = createForgeCache(),
  self?: Self,
): FactSource {
  const send = createLookUp(connection);
  const compare = createCompare(connection);
  const shared = new Map<string, Promise<Fact<unknown>>>();

  async function fetchAnswer(tools: Tools, question: Question, key: string): Promise<Fact<unknown>> {
    const fact = await answer(tools, question).catch((error: unknown) => ({ unreadable: causeOf(error) }));
    // "There is none" may only mean "not yet".
    if (KEPT.has(question.kind) && "known" in fact && fact.known) cache.set(key, fact);
    return fact;
  }

  return {
    answer(questions, facts) {
      const own: typeof shared = new Map();
      function ask(question: Question): Promise<Fact<unknown>> {
        const key = `${connection.owner}/${connection.name} ${keyOf(question)}`;
        const known = facts?.answers[keyOf(question)] ?? cache.get(key);
        if (known) return Promise.resolve(known);
        const underWay = OF_THE_FACTS.has(question.kind) ? own : shared;
        const reply = underWay.get(key) ?? fetchAnswer(tools, question, key).finally(() => underWay.delete(key));
        underWay.set(key, reply);
        return reply;
      }
      function lookUp<T>(selection: string, weight?: number): Promise<T | null> {
        const readAhead = facts?.answers[selection];
        return readAhead && "known" in readAhead ? Promise.resolve(readAhead.known as T) : send<T>(selection, weight);
      }
      const tools: Tools = { connection, lookUp, compare, facts, self, cache, ask: ask as Tools["ask"] };
      return Promise.all(questions.map(ask));
    },
  };
}

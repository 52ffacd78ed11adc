import { boundaryOf } from "../../../gate/changes.ts";
import type { Commit, Facts } from "../../../model/facts.ts";
import type { Answer, Question, QuestionKind } from "../../../model/question.ts";
import { placePaths } from "../../../policy/order-paths.ts";
import type { Tools } from "../facts/fact-source.ts";

export type PullTools = Tools & { facts: Facts };

/** An answer, or `undefined` where GitHub can't know it. It rejects for a failure, which must never read as a "no". */
export async function known<K extends QuestionKind>(
  { ask }: PullTools,
  question: Question<K> & { kind: K },
): Promise<Answer<K> | undefined> {
  const fact = await ask<K>(question);
  if ("unreadable" in fact) throw new Error(fact.unreadable);
  return "known" in fact ? fact.known : undefined;
}

export async function mergeBase(tools: PullTools, one: string, other: string): Promise<string | undefined> {
  return one === other ? one : ((await known(tools, { kind: "merge-base", one, other })) ?? undefined);
}

/** The commits of a present or former head that the base lacks, or `undefined` if GitHub doesn't show them. */
export async function commitsOf(tools: PullTools, head: string): Promise<Commit[] | undefined> {
  const { pull, policy } = tools.facts;
  if (head === pull.head.oid) return pull.commits;
  const byOid = new Map(pull.commits.map((commit) => [commit.oid, commit]));
  if (byOid.has(head) && pull.overflowing.length === 0 && pull.commits.every(({ parentCount }) => parentCount <= 2)) {
    const reached = new Set([head]);
    for (const oid of reached) for (const parent of byOid.get(oid)?.parents ?? []) reached.add(parent.oid);
    return pull.commits.filter(({ oid }) => reached.has(oid));
  }
  const places = placePaths(policy, pull.head.branch);
  const history = await known(tools, { kind: "history", base: pull.base.oid, head, places });
  return history === "too-many" ? undefined : history;
}

/** The commits of the base that a head's own commits sit on, or `undefined` if some may be missing. */
export async function forkPointsOf(tools: PullTools, head: string): Promise<string[] | undefined> {
  const { pull } = tools.facts;
  const commits = await commitsOf(tools, head);
  if (!commits || commits.some(({ parentCount }) => parentCount > 2)) return undefined;
  if (commits.length === 0) return [head];
  const whole = head !== pull.head.oid || !pull.overflowing.includes("commits");
  const points = whole
    ? boundaryOf({ ...pull, commits, overflowing: [] })
    : [await mergeBase(tools, pull.base.oid, head)];
  return points.length > 0 && points.every((point) => point !== undefined) ? points : undefined;
}

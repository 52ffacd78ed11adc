import type { FactSource } from "../../platform/facts.ts";
import type { Fact, Time } from "../../model/facts.ts";
import { keyOf, type Landing, type MergedPull, type Move, type Question } from "../../model/question.ts";
import type { PastPull } from "../../platform/history.ts";

/** Gives the answer to one question, or leaves it to the source underneath by calling `ask`. */
export type Amend = (question: Question, ask: () => Promise<Fact<unknown>>) => Promise<Fact<unknown>>;

export function amended(source: FactSource, amend: Amend): FactSource {
  const ask = async (question: Question): Promise<Fact<unknown>> =>
    (await source.answer([question]))[0] ?? { unreadable: "the source gave no answer" };
  return { answer: (questions) => Promise.all(questions.map((question) => amend(question, () => ask(question)))) };
}

function keeping<T>(fact: Fact<unknown>, keep: (item: T) => boolean): Fact<unknown> {
  return "known" in fact ? { known: (fact.known as T[]).filter(keep) } : fact;
}

/**
 * Answers as of just before a merge, which itself moved the base and may have deleted the head. `baseMoves` spares
 * reading the base's log back from today for each pull request.
 */
export function sourceAt(
  source: FactSource,
  { pull: { head, base }, landings }: PastPull,
  mergedAt: Time,
  baseMoves: (since: Time) => Move[] | undefined,
): FactSource {
  return amended(source, async (question, ask) => {
    switch (question.kind) {
      case "branch-tip":
        return question.branch === base.branch ? { known: base.oid } : ask();
      case "merged-from":
        return keeping<MergedPull>(await ask(), (other) => other.mergedAt <= mergedAt);
      case "merges-of":
        return keeping<Landing>(landings[keyOf(question)] ?? (await ask()), ({ at }) => at <= mergedAt);
      case "moves": {
        const ofBase = question.branch === base.branch && question.fork === undefined;
        const known = ofBase ? baseMoves(question.since) : undefined;
        if (known) return { known };
        if (!ofBase && question.branch !== head.branch) return ask();
        return keeping<Move>(await ask(), ({ at, after }) => at < mergedAt || after === (ofBase ? base : head).oid);
      }
      default:
        return ask();
    }
  });
}

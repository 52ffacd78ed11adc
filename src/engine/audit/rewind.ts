import type { Fact, Facts, Pull, Review, Time } from "../../model/facts.ts";
import { keyOf, type Answer, type Move, type Question, type QuestionKind } from "../../model/question.ts";
import type { FactSource } from "../../platform/facts.ts";

/** A pull request just before its merge, ready for the gate's rules. */
export interface Rewound {
  facts: Facts;
  source: FactSource;
  /** What has been lost or changed since, and might have let it through, as clauses. */
  doubts: string[];
}

/** Gives the answer to one question, or leaves it to the source underneath by calling `ask`. */
type Amend = (question: Question, ask: () => Promise<Fact<unknown>>) => Promise<Fact<unknown>>;

export function amended(source: FactSource, amend: Amend): FactSource {
  const ask = async (question: Question, facts?: Facts): Promise<Fact<unknown>> =>
    (await source.answer([question], facts))[0] ?? { unreadable: "the source gave no answer" };
  return { answer: (questions, facts) => Promise.all(questions.map((one) => amend(one, () => ask(one, facts)))) };
}

/** Changes the answer to a question, where it is known. */
export function changed<K extends QuestionKind>(
  _question: { kind: K },
  fact: Fact<unknown>,
  change: (known: Answer<K>) => Answer<K>,
): Fact<unknown> {
  return "known" in fact ? { known: change(fact.known as Answer<K>) } : fact;
}

function editedSince({ edited, editedAt = Infinity }: Review, time: Time): boolean {
  return edited && editedAt >= time;
}

/** Later reviews are left out and later dismissals taken back. What a review said before a later edit is lost. */
function withReviewsAt(pull: Pull, time: Time): Pull {
  const reviews = pull.reviews
    .filter(({ at }) => at < time)
    .map((review) => ({
      ...review,
      ...((review.dismissal?.at ?? 0) > time && { state: review.dismissal?.was, dismissal: undefined }),
      ...(editedSince(review, time) && { body: "" }),
    }));
  return { ...pull, reviews };
}

function doubtsAbout({ pull, conventions }: Facts, mergedAt: Time): string[] {
  const given = pull.reviews.filter(({ at }) => at < mergedAt);
  return Object.entries({
    "a review was edited after the merge": given.some((review) => editedSince(review, mergedAt)),
    "a review was given in the very second of the merge": pull.reviews.some(({ at }) => at === mergedAt),
    "an account has been deleted": [pull, ...given].some(({ author }) => author === undefined),
    [`${conventions.name} has dropped an earlier commit`]:
      given.some(({ commit }) => commit === undefined) ||
      [...pull.headRewrites, ...pull.baseRewrites].some(({ before, after }) => !before || !after),
  }).flatMap(([doubt, applies]) => (applies ? [doubt] : []));
}

/**
 * Takes back what has happened since a merge, which itself moved the base and may have deleted the head. `today` has the
 * base and the policy of that time. `baseMoves` spares reading the base's log back from today for each pull request.
 */
export function rewind(
  today: Facts,
  forge: FactSource,
  mergedAt: Time,
  baseMoves: (since: Time) => Move[] | undefined,
): Rewound {
  const { number, head, base } = today.pull;
  const isEarlier = (other: number, at: Time): boolean => other !== number && at <= mergedAt;
  const source = amended(forge, async (question, askForge) => {
    const ask = async (): Promise<Fact<unknown>> => today.answers[keyOf(question)] ?? askForge();
    switch (question.kind) {
      case "branch-tip":
        return question.branch === base.branch ? { known: base.oid } : ask();
      case "merged-from":
        return changed(question, await ask(), (all) => all.filter((one) => isEarlier(one.number, one.mergedAt)));
      case "earlier-pulls":
        return changed(question, await ask(), (all) => all.filter((one) => isEarlier(one.number, one.closedAt)));
      case "earlier-pull":
        return changed(question, await ask(), (earlier) => withReviewsAt(earlier, mergedAt));
      case "merges-of":
        return changed(question, await ask(), (all) => all.filter(({ at }) => at <= mergedAt));
      case "moves": {
        const ofBase = question.branch === base.branch && question.fork === undefined;
        const known = ofBase ? baseMoves(question.since) : undefined;
        if (known) return { known };
        if (!ofBase && question.branch !== head.branch) return ask();
        const tip = (ofBase ? base : head).oid;
        return changed(question, await ask(), (all) => all.filter(({ at, after }) => at < mergedAt || after === tip));
      }
      default:
        return ask();
    }
  });
  // Time doesn't change what a commit holds, so the rules have those answers from the start.
  const answers = Object.fromEntries(
    Object.entries(today.answers).filter(([key]) => "commit" in (JSON.parse(key) as Question)),
  );
  const facts = { ...today, pull: withReviewsAt(today.pull, mergedAt), answers };
  return { facts, source, doubts: doubtsAbout(today, mergedAt) };
}

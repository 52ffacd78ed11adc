import type { Fact, Facts, Pull, Review, Time } from "../../model/facts.ts";
import { keyOf, type Answer, type Move, type Question, type QuestionKind } from "../../model/question.ts";
import type { FactSource } from "../../platform/facts.ts";

/** A pull request just before its merge, ready for the gate's rules. */
export interface Rewound {
  facts: Facts;
  source: FactSource;
  /** What has been lost or changed since, and might have let it through, as clauses. */
  doubts: string[];
  /** What a pass has to take on trust, as clauses. */
  assumes: string[];
}

/** Gives the answer to one question, or leaves it to the source underneath by calling `ask`. */
type Amend = (question: Question, ask: (instead?: Question) => Promise<Fact<unknown>>) => Promise<Fact<unknown>>;

export function amended(source: FactSource, amend: Amend): FactSource {
  const ask = async (question: Question, facts?: Facts): Promise<Fact<unknown>> =>
    (await source.answer([question], facts))[0] ?? { unreadable: "the source gave no answer" };
  return {
    answer: (questions, facts) =>
      Promise.all(questions.map((one) => amend(one, (instead = one) => ask(instead, facts)))),
  };
}

/** Many pull requests put the same question of these kinds. */
const SHARED = new Set<QuestionKind>(["team", "can-push", "branch-tip", "merged-from", "renamed-to", "redirects-here"]);

export function sharingAnswers(source: FactSource): FactSource {
  const asked = new Map<string, Promise<Fact<unknown>>>();
  return amended(source, (question, ask) => {
    const fact = asked.get(keyOf(question)) ?? ask();
    if (SHARED.has(question.kind)) asked.set(keyOf(question), fact);
    return fact;
  });
}

type Revision<T> = (fact: Fact<T>) => Fact<T>;

/** Revises the answers of some kinds: those at hand, and those that the source gives later. */
export function revised(merged: Rewound, revisions: { [K in QuestionKind]?: Revision<Answer<K>> }): Rewound {
  const revise = ({ kind }: Question, fact: Fact<unknown>): Fact<unknown> =>
    (revisions[kind] as Revision<unknown> | undefined)?.(fact) ?? fact;
  const answers = { ...merged.facts.answers };
  for (const [key, fact] of Object.entries(answers)) answers[key] = revise(JSON.parse(key) as Question, fact);
  const source = amended(merged.source, async (question, ask) => revise(question, await ask()));
  return { ...merged, facts: { ...merged.facts, answers }, source };
}

export function ifKnown<T>(change: (known: T) => T): Revision<T> {
  return (fact) => ("known" in fact ? { known: change(fact.known) } : fact);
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

/**
 * Takes back what has happened since a merge. `today` already has the base and the policy of that time. `baseMoves`
 * spares reading the base's log back from today for each pull request.
 */
export function rewind(
  today: Facts,
  forge: FactSource,
  mergedAt: Time,
  baseMoves: (since: Time) => Move[] | undefined,
): Rewound {
  const pull = withReviewsAt(today.pull, mergedAt);
  const source = amended(forge, (question, ask) => {
    if (question.kind !== "reviewed") return ask();
    const review = pull.reviews.find(({ id }) => id === question.review);
    return ask({ ...question, baseMoves: review && baseMoves(review.at) });
  });

  const edited = pull.reviews.some((review) => editedSince(review, mergedAt));
  const dropped =
    pull.reviews.some(({ commit }) => commit === undefined) ||
    [...pull.headRewrites, ...pull.baseRewrites].some(({ before, after }) => !before || !after);
  const doubts = [
    edited && "a review was edited after the merge",
    today.pull.reviews.some(({ at }) => at === mergedAt) && "a review was given in the very second of the merge",
    [pull, ...pull.reviews].some(({ author }) => author === undefined) && "an account has been deleted",
    dropped && `${today.conventions.name} has dropped an earlier commit`,
  ].filter((doubt) => doubt !== false);
  const assumes = edited ? ["a review that was edited after the merge held nothing against it"] : [];

  const merged = { facts: { ...today, pull }, source, doubts, assumes };
  const isEarlier = (other: number, at: Time): boolean => other !== pull.number && at <= mergedAt;
  return revised(merged, {
    "merged-from": ifKnown((all) => all.filter((other) => isEarlier(other.number, other.mergedAt))),
    "earlier-pulls": ifKnown((all) => all.filter((other) => isEarlier(other.number, other.closedAt))),
    "earlier-pull": ifKnown((earlier) => withReviewsAt(earlier, mergedAt)),
    "merges-of": ifKnown((all) => all.filter(({ at }) => at <= mergedAt)),
  });
}
